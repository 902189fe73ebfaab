import { concealer, findRow, isSkipped, TrialHome, type Bundle, type Composition } from '@dsh-debugger/dsh-home'
import { DebuggerError } from '@dsh-debugger/protocol'
import { isOfChild, type ProbeEvent, type Problem } from '@dsh-debugger/protocol/doctor'
import type { ReplayReport } from '@dsh-debugger/protocol/replay'
import { explainFailure } from '../boot/failures.ts'
import { problemsIn } from '../boot/one-boot.ts'
import { probeTrial, UNEXAMINED, type Probed, type ProbeOptions, type Visit } from '../boot/probe.ts'
import { isSurelyStocksOwn } from '../boot/stock.ts'
import { halvesIn, PAGE_FAILED, pageProblems, pageUnchecked } from '../page/problems.ts'
import { takeOut, type Suspect } from './suspects.ts'
import { runTest } from './test-command.ts'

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
  /** Why a trial with no sign of failure did not pass either. It counts against no plugin. */
  doubt?: string
  /** What it did not look at. */
  unchecked?: string
  isBooted: boolean
  events: ProbeEvent[]
}

/** Tries the profile without some of its plugins. */
export type Judge = (without: Suspect[]) => Promise<Verdict>

/** A row that does not start counts, also on a release that boots on past it. A stock row's own import does not. */
function bootVerdict(composition: Composition, probed: Probed, skipped: Bundle[]): Verdict {
  const { isReady, isExamined } = probed
  if (!isExamined) throw new DebuggerError('unavailable', `${UNEXAMINED}, so no boot can be judged.`)
  const scene = { composition, conceal: concealer(composition.profile.home) }
  const events = probed.events.filter(
    (event) =>
      !isOfChild(event) && !(event.type === 'failed' && isSurelyStocksOwn(composition, explainFailure(event, scene))),
  )
  const problems = problemsIn({ ...probed, events }, scene)
  const faults = events.flatMap((event): [sign: string, text: string][] => {
    // Two rivals fail in either order, with the same error.
    if (event.type === 'failed') return [[event.message, '']]
    if (event.type === 'duplicate')
      return [[`twice ${event.row.id}`, `The row id "${event.row.id}" is inserted twice.`]]
    if (event.type !== 'waiting') return []
    const row = findRow(composition, event.row)
    return [[`waits ${row?.id ?? event.row.name} ${event.service} ${event.link?.name}`, event.message]]
  })
  for (const { name } of skipped) faults.push([`skips ${name}`, `DSH skips the bundle ${name}.`])
  // A fault that DSH boots on past must not pass for the one that stops it.
  const signs = [...problems.map(({ message }) => message), ...faults.map(([sign]) => sign)].map(
    (sign) => `${isReady} ${sign}`,
  )
  const failure = (problems.find(({ stopsBoot }) => stopsBoot) ?? problems[0])?.message ?? faults[0]?.[1]
  return { signs, failure, isBooted: isReady, events }
}

/** Adds what keeps the page from loading, and which halves were seen to need which. */
function withPage(verdict: Verdict, probed: Probed, broken: Problem[], whyNone?: string): Verdict {
  const rows = new Map(halvesIn(probed.events).map(({ id, row }) => [id, row]))
  const waits = probed.page?.faults.map(({ half = '', provider = '' }) => [half, provider] as const) ?? []
  const needs = [...(probed.page?.needs ?? []), ...waits].flatMap(([user, used]): ProbeEvent[] => {
    const [row, provider] = [rows.get(user), rows.get(used)]
    return row && provider ? [{ type: 'needs', row, provider }] : []
  })
  // A message also lists the halves that are held up, which differ from trial to trial.
  const signs = broken.map(({ kind, row, line }) => `${verdict.isBooted} page ${kind} ${row} ${line}`)
  return {
    ...verdict,
    signs: [...verdict.signs, ...signs],
    failure: verdict.failure ?? broken[0]?.message,
    unchecked: verdict.isBooted ? pageUnchecked(probed, whyNone) : undefined,
    events: [...verdict.events, ...needs],
  }
}

/** Judges by the boot, and then by the page, or by `options.test` if there is one. */
export function bootJudge(composition: Composition, options: BisectOptions): Judge {
  const { home, name } = composition.profile
  const { test, run, testTimeoutMs } = options
  const scene = { composition, conceal: concealer(home) }
  let opensPage: Visit['opensPage'] = (test ?? run) === undefined ? 'for-added' : undefined
  return async (without) => {
    const trial = await TrialHome.copy(home, name, { keys: true })
    try {
      await takeOut(trial, composition, without)
      let failure: string | undefined
      const use = async (page?: string): Promise<void> => {
        const address = { DSH_URL: page && new URL(page).origin, DSH_PAGE_URL: page }
        if (test) failure = await runTest(test, { DSH_HOME: trial.dir, DSH_PROFILE: name, ...address }, options)
      }
      const skipped = composition.bundles.filter(
        (bundle) => isSkipped(bundle, composition.rules) && !without.some((suspect) => suspect.bundle === bundle),
      )
      const probed = await probeTrial(trial, home, options, { use, useMs: test ? testTimeoutMs : 0, opensPage })
      const verdict = bootVerdict(composition, probed, skipped)
      if (opensPage) {
        const all = pageProblems(probed, scene).flatMap(({ problem, stops }) => (stops ? problem : []))
        const named = all.filter(({ kind }) => kind !== PAGE_FAILED)
        // DSH's own halves may fail whatever is added, so that counts only where nothing else does.
        const broken = named.length || verdict.signs.length ? named : all
        if (!without.length && broken.some(({ kind }) => kind === PAGE_FAILED)) opensPage = 'always'
        return withPage(verdict, probed, verdict.isBooted ? broken : [], options.page.whyNone)
      }
      return test && verdict.isBooted ? { ...verdict, signs: failure ? ['test'] : [], failure } : verdict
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
      const { firstDivergence, unknown } = await replay(run, {
        home,
        profile,
        dsh: dsh.command.at(-1),
        timeoutMs,
        signal,
        prepare,
      })
      if (!firstDivergence) return { signs: [], doubt: unknown[0]?.reason, isBooted: true, events: [] }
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
