import { homedir } from 'node:os'

const raw = String.raw
const USER = raw`[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,63}`

/** Also as DSH and Claude Code spell a path in a folder's name. */
const HOME_PATHS = new RegExp(
  [
    raw`(?:(?<![\w.~-])|(?<=\\[nrt]))(?:(?:/mnt/[a-z]|/var)?/(?:home|Users)/${USER}|/root(?![\w.-]))`,
    raw`[A-Za-z]:[\\/]{1,4}Users[\\/]{1,4}(?:${USER} (?=${USER}[\\/]))?${USER}`,
    raw`(?<=/-{1,2})(?:home|Users)-[\w.]{1,64}`,
  ].join('|'),
  'gu',
)

export function homePathReplacer(replace: (path: string) => string): (text: string) => string {
  const home = homedir()
  return (original) => {
    const text = /home|Users|root/.test(original) ? original.replace(HOME_PATHS, replace) : original
    // A home in an unusual place. One as short as /app would match too much else.
    return home.length > 5 ? text.replaceAll(home, replace) : text
  }
}
