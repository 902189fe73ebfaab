import { constants } from 'node:fs'
import { copyFile, mkdir, mkdtemp, readdir, readFile, readlink, realpath, rm, symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { DebuggerError, systemCodeOf } from '@dsh-debugger/protocol'

const MAX_FILES = 200_000

/** The user's conversations and keys, our own data, and the links that DSH makes for itself at each boot. */
const LEFT_BEHIND = /^(sessions|attachments|dsh-debugger|profiles|\.env|\.?credentials\b.*)$/

/** A throwaway DSH home with a copy of one profile and of what the profile reads. */
export class TrialHome {
  readonly root: string
  readonly dir: string
  readonly profile: string
  #files = 0

  private constructor(root: string, profile: string) {
    this.root = root
    this.dir = join(root, 'home')
    this.profile = profile
  }

  static async copy(home: string, profile: string): Promise<TrialHome> {
    const trial = new TrialHome(await realpath(await mkdtemp(join(tmpdir(), 'dsh-debugger-trial-'))), profile)
    try {
      await trial.#copyFolder(home, trial.dir, home, LEFT_BEHIND)
      const folder = join(home, 'profiles', profile)
      await trial.#copyFolder(folder, join(trial.dir, 'profiles', profile), folder)
      return trial
    } catch (error) {
      await trial.remove()
      throw error
    }
  }

  /** Which of DSH's apps the profile starts. DSH makes the profiles `web` and `headless` when they are first used. */
  async app(): Promise<'web' | 'headless' | undefined> {
    const manifest = await readFile(join(this.dir, 'profiles', this.profile, 'package.json'), 'utf8').catch(() => '')
    const isApp = (name: string, bundle: string): boolean =>
      manifest ? manifest.includes(bundle) : this.profile === name
    if (isApp('web', '"@deepseek-ai/dsh-web-app"')) return 'web'
    return isApp('headless', '"@deepseek-ai/dsh-headless"') ? 'headless' : undefined
  }

  remove(): Promise<void> {
    return rm(this.root, { recursive: true, force: true, maxRetries: 3 })
  }

  async #copyFolder(from: string, to: string, top: string, skipped?: RegExp): Promise<void> {
    const entries = await readdir(from, { withFileTypes: true }).catch((error: unknown) => {
      if (systemCodeOf(error) === 'ENOENT') return undefined
      throw error
    })
    if (!entries) return
    await mkdir(to, { recursive: true })
    if ((this.#files += entries.length) > MAX_FILES)
      throw new DebuggerError(
        'limit-exceeded',
        `${top} has more than ${MAX_FILES} files, too many to copy for a trial.`,
      )
    for (const entry of entries) {
      if (skipped?.test(entry.name)) continue
      const [source, copy] = [join(from, entry.name), join(to, entry.name)]
      if (entry.isDirectory()) await this.#copyFolder(source, copy, top)
      else if (entry.isSymbolicLink()) await copyLink(source, copy, top)
      else if (entry.isFile()) await copyFile(source, copy, constants.COPYFILE_FICLONE)
    }
  }
}

/** A link within the copy stays within it. One that leads out to a file is copied, so that a write cannot follow it. */
async function copyLink(source: string, copy: string, top: string): Promise<void> {
  const target = resolve(dirname(source), await readlink(source))
  if (target.startsWith(top + sep)) return symlink(relative(dirname(source), target), copy)
  await copyFile(source, copy).catch(() => symlink(target, copy, 'junction'))
}
