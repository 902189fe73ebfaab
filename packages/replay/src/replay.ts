import { join } from 'node:path'
import { TrialHome } from '@dsh-debugger/dsh-home'
import { DebuggerError, isDebuggerError } from '@dsh-debugger/protocol'
import type { AgentScript, ReplayReport } from '@dsh-debugger/protocol/replay'
import { findChildLogs, locateLog, openLog, storedLog } from '@dsh-debugger/session-log'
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
import { compare } from './compare/compare.ts'
import { masking } from './mask.ts'
import { describeHosts } from './releases/host-changes.ts'
import { saveAttribution } from './save.ts'
import { perform, type TrialOptions } from './trial.ts'

export interface ReplayOptions extends TrialOptions {
  profile: string
  /** Keep which plugin did what, under `home`, for the recorded session. */
  save?: boolean
  /** Changes the throwaway copy before it boots. */
  prepare?(trial: TrialHome): Promise<void>
}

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
  return (pluginNotes(run)?.allWatched() ?? [])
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

async function isOtherKind({ header }: Run, trial: TrialHome): Promise<boolean> {
  return (await trial.app()) === (header.agentPreset === undefined ? 'web' : 'headless')
}

const accidentsIn = (run: Run): number => cacheBreaks(run).filter(({ expected }) => !expected).length

/** Replays the log at `path` on a throwaway copy of a profile. It calls no model and runs no tool. */
export async function replay(path: string, options: ReplayOptions): Promise<ReplayReport> {
  const { home, profile } = options
  const recorded = await withAttribution(await readRun(path), home)
  const scripts = await scriptsOf(path, recorded)
  const trial = await TrialHome.copy(home, profile)
  try {
    await options.prepare?.(trial)
    const { cwd, sessions, modelRequests, skipped, inactive, version, rows } = await perform(
      trial,
      scripts,
      recorded.header.cwd,
      options,
    )
    const log = await locateLog(sessions.get(recorded.header.id) ?? '', { sessionsRoot: join(trial.dir, 'sessions') })
    const played = await withAttribution(await readRun(log), trial.dir)
    const format = played.header.version < 3 ? 0 : played.header.version
    const sender = { format, wire: format < 4 ? 'chat' : 'messages' } as const
    const [replayed, host] = [
      { ...played, sender },
      { version, ...sender },
    ]

    const masks = [
      masking({ workspace: recorded.header.cwd, home }),
      masking({ workspace: cwd, home: trial.dir }),
    ] as const
    const twins = [replayed, ...descendantsOf(replayed)]
    const comparisons = [recorded, ...descendantsOf(recorded)].flatMap((run) => {
      const twin = twins.find(({ header }) => header.id === sessions.get(run.header.id))
      // A subagent's later turns come from tools of its parent that a replay does not run.
      return twin
        ? compare(
            { run, mask: masks[0] },
            { run: { ...twin, sender }, mask: masks[1] },
            { host, rows },
            run === recorded ? Infinity : 1,
          )
        : []
    })
    const firstDivergence = comparisons.find(({ divergence }) => divergence)?.divergence ?? null

    const hosts = describeHosts(
      recorded,
      replayed,
      host,
      comparisons.flatMap(({ hostChanges }) => hostChanges),
    )

    const { sessionId, warnings } = identify(recorded)
    const leftOut = scripts.filter(
      ({ sessionId: id, turns }, index) => index > 0 && (!sessions.has(id) || turns.length > 1),
    ).length
    const message = `Subagents that were not started again, or only for their first turn: ${leftOut}.`
    const added: ReplayReport['warnings'] = [
      { kind: 'subagent-left-out', count: leftOut, message },
      { kind: 'other-profile', count: Number(await isOtherKind(recorded, trial)), message: OTHER_PROFILE },
      { kind: 'patch-skipped', count: skipped.length, message: skipped.join(' ') },
      { kind: 'plugin-inactive', count: inactive.length, message: `These plugins took no part. ${inactive.join(' ')}` },
    ]
    return {
      sessionId,
      matched: firstDivergence === null,
      firstDivergence,
      stepsCompared: comparisons.reduce((sum, { stepsCompared }) => sum + stepsCompared, 0),
      ...hosts,
      modelRequests,
      acts: actsOf(replayed),
      time: perfOf(replayed, { steps: 0 }).plugins.time,
      cacheBreaks: { recorded: accidentsIn(recorded), replayed: accidentsIn(replayed) },
      savedTo: options.save
        ? await saveAttribution(home, recorded, replayed, {
            divergesAt: comparisons[0]?.divergence?.stepIndex,
            isSamePrompt: !hosts.hostChanges.some(({ part }) => part === 'system'),
          })
        : null,
      warnings: [...warnings, ...added.filter(({ count }) => count)],
    }
  } finally {
    await trial.remove()
  }
}
