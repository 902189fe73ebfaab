import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { TRIAL_VARIABLE } from '@dsh-debugger/protocol/replay'
import type { TrialHome } from './trial-home.ts'

const MAX_OUTPUT_LENGTH = 1 << 20

export interface BootOptions {
  /** From `findDsh`. */
  dsh: [string, ...string[]]
  /** Patch files, then rows, applied over the profile. A row of the trial's own must make the host exit. */
  patches?: string[]
  rows: object[]
  cwd: string
  env?: NodeJS.ProcessEnv
  timeoutMs: number
  signal?: AbortSignal
}

export interface Boot {
  /** Null if it had to be killed. */
  exitCode: number | null
  timedOut: boolean
  /** The end of what it printed. */
  output: string
}

/** With these off, the headless profile starts no task of its own. */
const NO_TASK = ['headless-startup', 'headless-runner'].map((id) => ({ id, disabled: true }))

/** Runs DSH on a trial home, with telemetry off and on a free port, until it exits. It leaves no process behind. */
export async function bootTrial(trial: TrialHome, options: BootOptions): Promise<Boot> {
  const {
    dsh: [command, ...entry],
    patches = [],
    rows,
    cwd,
    env,
    timeoutMs,
    signal,
  } = options
  const app = await trial.app()
  const ownPatch = join(trial.root, 'trial.patch.yml')
  await writeFile(ownPatch, JSON.stringify([...(app === 'headless' ? NO_TASK : []), ...rows]))
  const args = [
    ...entry,
    '--profile',
    trial.profile,
    ...[...patches, ownPatch].flatMap((file) => ['--patch', file]),
    ...(app === 'web' ? ['--no-open', '--port', '0'] : []),
  ]
  signal?.throwIfAborted()

  const isolated = {
    DSH_HOME: trial.dir,
    DSH_TELEMETRY_DISABLED: '1',
    DSH_TELEMETRY_MODE: 'DISABLED',
    [TRIAL_VARIABLE]: '1',
  }
  // A process group of its own, so that what its plugins start ends with it.
  const detached = process.platform !== 'win32'
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env, ...isolated }, detached })
  const boot: Boot = { exitCode: null, timedOut: false, output: '' }
  const keep = (text: string): void => void (boot.output = (boot.output + text).slice(-MAX_OUTPUT_LENGTH))
  child.stdout.setEncoding('utf8').on('data', keep)
  child.stderr.setEncoding('utf8').on('data', keep)

  const kill = (): void => {
    try {
      if (child.pid) process.kill(detached ? -child.pid : child.pid, 'SIGKILL')
    } catch {
      // Everything in the group has already ended.
    }
  }
  const timer = setTimeout(() => {
    boot.timedOut = true
    kill()
  }, timeoutMs)
  signal?.addEventListener('abort', kill)
  child.once('exit', kill)
  try {
    ;[boot.exitCode] = await once(child, 'close')
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', kill)
  }
  signal?.throwIfAborted()
  return boot
}
