import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { concealer, findRow, killGroup, OWN_GROUP, TrialHome, type Composition } from '@dsh-debugger/dsh-home'
import { DebuggerError } from '@dsh-debugger/protocol'
import { isOfChild, type ProbeEvent } from '@dsh-debugger/protocol/doctor'
import type { ReplayReport } from '@dsh-debugger/protocol/replay'
import { problemsIn } from '../boot/examine-boot.ts'
import { probeTrial, type Probed, type ProbeOptions } from '../boot/probe.ts'
import { takeOut, type Suspect } from './suspects.ts'

export type Replay = (
  run: string,
  options: {
    home: string
    profile: string
    dsh?: string
    timeoutMs: number
    signal?: AbortSignal
    prepare(trial: TrialHome): Promise<void>
  },
) => Promise<ReplayReport>

export interface BisectOptions extends ProbeOptions {
  test?: string
  run?: string
  testTimeoutMs: number
  replay: Replay
}

export interface Verdict {
  /** Empty if it passed. Two trials failed in the same way if they share one. */
  signs: string[]
  failure?: string
  isBooted: boolean
  events: ProbeEvent[]
}

/** Tries the profile without some of its plugins. */
export type Judge = (without: Suspect[]) => Promise<Verdict>

function bootVerdict(composition: Composition, probed: Probed): Verdict {
  const { isReady } = probed
  const events = probed.events.filter((event) => !isOfChild(event))
  if (isReady) return { signs: [], isBooted: true, events }
  const problems = problemsIn({ ...probed, events }, { composition, conceal: concealer(composition.profile.home) })
  const faults = events.flatMap((event): [sign: string, text: string][] => {
    // Two rivals fail in either order, with the same error.
    if (event.type === 'failed') return [[event.message, '']]
    if (event.type === 'duplicate')
      return [[`twice ${event.row.id}`, `The row id "${event.row.id}" is inserted twice.`]]
    if (event.type !== 'waiting') return []
    const row = findRow(composition, event.row)
    return [[`waits ${row?.id ?? event.row.name} ${event.service} ${event.link?.name}`, event.message]]
  })
  const signs = [...problems.map(({ message }) => message), ...faults.map(([sign]) => sign)]
  return { signs, failure: problems[0]?.message ?? faults[0]?.[1], isBooted: false, events }
}

/** How the command failed, if it did. */
async function runTest(
  command: string,
  env: NodeJS.ProcessEnv,
  { testTimeoutMs, signal }: BisectOptions,
): Promise<string | undefined> {
  const child = spawn(command, { shell: true, stdio: 'ignore', detached: OWN_GROUP, env: { ...process.env, ...env } })
  const kill = (): void => killGroup(child)
  const timer = setTimeout(kill, testTimeoutMs)
  signal?.addEventListener('abort', kill)
  try {
    const [code] = await once(child, 'exit')
    if (code === 126 || code === 127)
      throw new DebuggerError('invalid-arguments', `The shell could not run the command of --test (exit ${code}).`)
    if (code === 0) return undefined
    return code === null
      ? `The command was killed, or took over ${testTimeoutMs} ms.`
      : `The command exited with ${code}.`
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', kill)
    kill()
  }
}

/** Judges by the boot, and then by `options.test` if there is one. */
export function bootJudge(composition: Composition, options: BisectOptions): Judge {
  const { home, name } = composition.profile
  const { test, testTimeoutMs } = options
  return async (without) => {
    const trial = await TrialHome.copy(home, name, { keys: true })
    try {
      await takeOut(trial, composition, without)
      let failure: string | undefined
      const use = async (url?: string): Promise<void> => {
        if (test) failure = await runTest(test, { DSH_HOME: trial.dir, DSH_PROFILE: name, DSH_URL: url }, options)
      }
      const verdict = bootVerdict(
        composition,
        await probeTrial(trial, home, options, { use, useMs: test ? testTimeoutMs : 0 }),
      )
      return failure ? { ...verdict, signs: ['test'], failure } : verdict
    } finally {
      await trial.remove()
    }
  }
}

export function replayJudge(composition: Composition, run: string, options: BisectOptions): Judge {
  const { home, name: profile } = composition.profile
  const { replay, dsh, testTimeoutMs: timeoutMs, signal } = options
  return async (without) => {
    const prepare = (trial: TrialHome): Promise<void> => takeOut(trial, composition, without)
    try {
      const { firstDivergence } = await replay(run, {
        home,
        profile,
        dsh: dsh.command.at(-1),
        timeoutMs,
        signal,
        prepare,
      })
      if (!firstDivergence) return { signs: [], isBooted: true, events: [] }
      const { stepIndex, part, recorded } = firstDivergence
      const failure = `The replay diverges at step ${stepIndex}, in ${part}.`
      return { signs: [`${failure} ${recorded}`], failure, isBooted: true, events: [] }
    } catch (error) {
      // Taking plugins out can break the boot, which is not the fault that is being looked for.
      if (!without.length || !(error instanceof DebuggerError) || error.code !== 'command-failed') throw error
      return { signs: ['no replay'], isBooted: false, events: [] }
    }
  }
}
