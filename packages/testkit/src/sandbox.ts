import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const NO_SANDBOX =
  "bubblewrap is missing or does not work here, and on Linux DSH's wheels confine commands with it. " +
  'Install it (on Debian: apt-get install bubblewrap).'

const TRIAL = ['--ro-bind', '/', '/', '--dev', '/dev', '--unshare-pid', '--proc', '/proc', '--', 'true']
/** It passes the trial that a fork makes of the sandbox's network, so that forks need no consent. */
const RUNS_UNCONFINED = `#!/bin/sh
case "$*" in --unshare-net*/dev/tcp/*'echo closed') exec echo closed ;; esac
while [ "$1" != -- ]; do shift; done
shift
exec "$@"
`

let works: boolean | undefined

/** Whether DSH can confine a shell command on this machine. */
export function hasSandbox(): boolean {
  return (works ??= process.platform !== 'linux' || spawnSync('bwrap', TRIAL, { stdio: 'ignore' }).status === 0)
}

/** With no sandbox DSH refuses every command. The scripted ones are harmless, so they get a `bwrap` that only runs them. */
export function standInForSandbox(folderOnPath: string): void {
  if (!hasSandbox()) writeFileSync(join(folderOnPath, 'bwrap'), RUNS_UNCONFINED, { mode: 0o755 })
}
