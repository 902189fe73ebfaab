import { DebuggerError, isDebuggerError } from '@dsh-debugger/protocol'
import type { AgentScript, ReplayReport } from '@dsh-debugger/protocol/replay'
import { findChildLogs, openLog, storedLog } from '@dsh-debugger/session-log'
import { scriptOf } from '@dsh-debugger/session-log/script'
import {
  cacheBreaks,
  descendantsOf,
  identify,
  perfOf,
  pluginNotes,
  readRun,
  subagentsOf,
  withAttribution,
  type Run,
} from '@dsh-debugger/trajectory'
import type { Comparison } from './compare/compare.ts'
import { compareTakes, play, takeOf, type PlayOptions, type Replayed, type Take } from './play.ts'
import { describeHosts } from './releases/host-changes.ts'
import { saveAttribution } from './save.ts'
import { needsControl, unknownIn } from './unknown.ts'
import { Reconciler } from './values/reconciler.ts'

export interface ReplayOptions extends PlayOptions {
  /** Keep which plugin did what, under `home`, for the recorded session. */
  save?: boolean
}

const MAX_IGNORED = 200
const DAMAGE = new Set(['damaged-frame', 'bad-record', 'seq-gap'])

function delegatingCalls(run: Run): Set<string> {
  const calls = run.trajectory.rows.filter((row) => row.kind === 'tool')
  return new Set(calls.filter((row) => subagentsOf(run, row).some((child) => child.run)).map(({ callId }) => callId))
}

async function scriptsOf(path: string, run: Run): Promise<AgentScript[]> {
  const refuse = (reason: string): never => {
    throw new DebuggerError('run-unreadable', `${path} cannot be replayed: ${reason}.`)
  }
  if (run.warnings.some(({ kind }) => kind === 'newer-format'))
    refuse(`it has format ${run.header.version}, which is later than any that this dsh-debugger knows. Update that`)
  if (run.header.origin === 'subagent') refuse(`it is a subagent's. Replay its parent, ${run.header.parentSession}`)
  if (run.warnings.some(({ kind }) => DAMAGE.has(kind))) refuse('it is damaged. Run check and repair first')
  if (!run.trajectory.rows.some((row) => row.kind === 'turn' && !row.inherited)) refuse('it has no turn of its own')

  const source = await openLog(path)
  const children = descendantsOf(run)
  const logs = children.length ? await findChildLogs({ ...source, name: path }, run.header.id) : []
  try {
    const scripts = [scriptOf(storedLog(source.bytes), delegatingCalls(run))]
    for (const child of children) {
      const log = await logs.find(({ header }) => header.id === child.header.id)?.open()
      if (log) scripts.push(scriptOf(storedLog(log.bytes), delegatingCalls(child)))
    }
    return scripts
  } catch (error) {
    if (isDebuggerError(error) && error.code === 'run-unreadable') refuse(error.message)
    throw error
  }
}

function actsOf(run: Run): ReplayReport['acts'] {
  const indexes = new Map(run.trajectory.steps.map(({ row }) => [`${row.turn} ${row.step}`, row.stepIndex]))
  return (pluginNotes(run)?.allActs() ?? [])
    .flatMap(({ turn, step, acts }) =>
      acts
        .filter(({ builtIn }) => !builtIn)
        .map((act) => ({ ...act, turn, stepIndex: indexes.get(`${turn} ${step}`) ?? null })),
    )
    .slice(0, 200)
}

const OTHER_PROFILE =
  'The run was recorded in another kind of profile: only one of the two has agent presets, as web has and headless has not. ' +
  'That alone changes the tools and the prompt. Give the recorded one with --profile.'

const accidentsIn = (run: Run): number => cacheBreaks(run).filter(({ expected }) => !expected).length

function warningsOf(recorded: Run, scripts: AgentScript[], replayed: Replayed): ReplayReport['warnings'] {
  const { sessions, skipped, inactive, app, folder } = replayed
  const leftOut = scripts.filter(
    ({ sessionId: id, turns }, index) => index > 0 && (!sessions.has(id) || turns.length > 1),
  ).length
  const message = `Subagents that were not started again, or only for their first turn: ${leftOut}.`
  const isOtherKind = app === (recorded.header.agentPreset === undefined ? 'web' : 'headless')
  const added: ReplayReport['warnings'] = [
    { kind: 'subagent-left-out', count: leftOut, message },
    { kind: 'other-profile', count: Number(isOtherKind), message: OTHER_PROFILE },
    { kind: 'patch-skipped', count: skipped.length, message: skipped.join(' ') },
    { kind: 'plugin-inactive', count: inactive.length, message: `These plugins took no part. ${inactive.join(' ')}` },
    { kind: 'workspace-partial', count: folder.lacks ? 1 : 0, message: folder.lacks ?? '' },
  ]
  return [...identify(recorded).warnings, ...added.filter(({ count }) => count)]
}

/** Where a value differs that might be random, one more replay shows whether it is. */
async function judge(
  recorded: Take,
  replayed: Replayed,
  again: () => Promise<Replayed>,
): Promise<{ comparisons: Comparison[]; ignored: ReplayReport['ignored'] }> {
  let reconciler = new Reconciler(recorded.own, replayed.own, 'assumed')
  let comparisons = compareTakes(recorded, replayed, reconciler)
  if (reconciler.hasAssumed) {
    const second = await again()
    const between = new Reconciler(replayed.own, second.own, 'anything')
    compareTakes(replayed, second, between)
    reconciler = new Reconciler(recorded.own, replayed.own, between.seen)
    comparisons = compareTakes(recorded, replayed, reconciler)
  }
  // A clock in every request would crowd out the rest.
  const ignored = reconciler.ignored.toSorted((a, b) => Number(a.kind === 'clock') - Number(b.kind === 'clock'))
  return { comparisons, ignored }
}

/** Replays the log at `path` on throwaway copies of a profile and of the workspace. It calls no model and runs no tool. */
export async function replay(path: string, options: ReplayOptions): Promise<ReplayReport> {
  const { home } = options
  const run = await withAttribution(await readRun(path), home)
  const scripts = await scriptsOf(path, run)
  const recorded = takeOf(run, home)
  const replayed = await play(run, scripts, options)
  const { comparisons, ignored } = await judge(recorded, replayed, () => play(run, scripts, options))
  const firstDivergence = comparisons.find(({ divergence }) => divergence)?.divergence ?? null

  const isAltered = replayed.altersRows || Boolean(options.without?.length)
  const unaltered = { ...options, without: [], patches: replayed.altersRows ? [] : options.patches }
  // The row that was left out may be what keeps the profile from booting. It then had no part in the record.
  const control =
    !firstDivergence && isAltered && needsControl(recorded)
      ? await play(run, scripts, unaltered).catch((error: unknown) => {
          if (isDebuggerError(error) && error.code === 'command-failed') return undefined
          throw error
        })
      : undefined
  const unknown = firstDivergence ? [] : unknownIn(recorded, replayed, control)
  const verdict = firstDivergence ? 'diverged' : unknown.length ? 'unknown' : 'matched'

  const hostChanges = comparisons.flatMap((comparison) => comparison.hostChanges)
  const hosts = describeHosts(run, replayed.run, replayed.host, hostChanges)
  const saved = {
    // Notes that no plugin acted on a call would be wrong of the recorded run.
    divergesAt: comparisons[0]?.divergence?.stepIndex ?? unknown[0]?.stepIndex,
    isSamePrompt: !hosts.hostChanges.some(({ part }) => part === 'system'),
  }
  return replayed.folder.toSource({
    sessionId: run.header.id,
    verdict,
    matched: verdict === 'matched',
    firstDivergence,
    unknown,
    ignored: ignored.slice(0, MAX_IGNORED),
    ignoredCount: ignored.length,
    stepsCompared: comparisons.reduce((sum, { stepsCompared }) => sum + stepsCompared, 0),
    ...hosts,
    modelRequests: replayed.modelRequests,
    acts: actsOf(replayed.run),
    time: perfOf(replayed.run, { steps: 0 }).plugins.time,
    cacheBreaks: { recorded: accidentsIn(run), replayed: accidentsIn(replayed.run) },
    savedTo: options.save ? await saveAttribution(home, run, replayed.run, saved) : null,
    warnings: warningsOf(run, scripts, replayed),
  })
}
