import { join } from 'node:path'
import { TrialHome } from '@dsh-debugger/dsh-home'
import { DebuggerError } from '@dsh-debugger/protocol'
import type { AgentScript, ReplayReport } from '@dsh-debugger/protocol/replay'
import { findChildLogs, locateLog, openLog, storedRecords } from '@dsh-debugger/session-log'
import {
  cacheBreaks,
  descendantsOf,
  identify,
  perfOf,
  pluginNotes,
  readRun,
  withAttribution,
  type Run,
} from '@dsh-debugger/trajectory'
import * as v from 'valibot'
import { compare } from './divergence.ts'
import { masking } from './mask.ts'
import { saveAttribution } from './save.ts'
import { scriptOf } from './script.ts'
import { perform, type TrialOptions } from './trial.ts'

export interface ReplayOptions extends TrialOptions {
  profile: string
  /** Keep which plugin did what, under `home`, for the recorded session. */
  save?: boolean
  /** Changes the throwaway copy before it boots. */
  prepare?(trial: TrialHome): Promise<void>
}

const DAMAGE = new Set(['damaged-frame', 'bad-record', 'seq-gap'])

async function scriptsOf(path: string, run: Run): Promise<AgentScript[]> {
  const refuse = (reason: string): never => {
    throw new DebuggerError('run-unreadable', `${path} cannot be replayed: ${reason}.`)
  }
  if (run.header.version > 1)
    refuse(`it has format ${run.header.version}, and replay drives only a host that writes format 0`)
  if (run.header.origin === 'subagent') refuse(`it is a subagent's. Replay its parent, ${run.header.parentSession}`)
  if (run.warnings.some(({ kind }) => DAMAGE.has(kind))) refuse('it is damaged. Run check and repair first')
  if (!run.trajectory.rows.some((row) => row.kind === 'turn' && !row.inherited)) refuse('it has no turn of its own')

  const source = await openLog(path)
  const children = descendantsOf(run)
  const logs = children.length ? await findChildLogs({ ...source, name: path }, run.header.id) : []
  try {
    const scripts = [scriptOf(run, storedRecords(source.bytes))]
    for (const child of children) {
      const log = await logs.find(({ header }) => header.id === child.header.id)?.open()
      if (log) scripts.push(scriptOf(child, storedRecords(log.bytes)))
    }
    return scripts
  } catch (error) {
    if (v.isValiError(error)) refuse(`a record's ${v.getDotPath(error.issues[0]) ?? 'shape'} is not as DSH writes it`)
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

const accidentsIn = (run: Run): number => cacheBreaks(run).filter(({ expected }) => !expected).length

/** Replays the log at `path` on a throwaway copy of a profile. It calls no model and runs no tool. */
export async function replay(path: string, options: ReplayOptions): Promise<ReplayReport> {
  const { home, profile } = options
  const recorded = await withAttribution(await readRun(path), home)
  const scripts = await scriptsOf(path, recorded)
  const trial = await TrialHome.copy(home, profile)
  try {
    await options.prepare?.(trial)
    const { cwd, sessions, modelRequests, skipped } = await perform(trial, scripts, recorded.header.cwd, options)
    const log = await locateLog(sessions.get(recorded.header.id) ?? '', { sessionsRoot: join(trial.dir, 'sessions') })
    const replayed = await withAttribution(await readRun(log), trial.dir)

    const masks = [
      masking({ workspace: recorded.header.cwd, home }),
      masking({ workspace: cwd, home: trial.dir }),
    ] as const
    const twins = [replayed, ...descendantsOf(replayed)]
    const comparisons = [recorded, ...descendantsOf(recorded)].flatMap((run) => {
      const twin = twins.find(({ header }) => header.id === sessions.get(run.header.id))
      // A subagent's later turns come from tools of its parent that a replay does not run.
      return twin
        ? compare({ run, mask: masks[0] }, { run: twin, mask: masks[1] }, run === recorded ? Infinity : 1)
        : []
    })
    const firstDivergence = comparisons.find(({ divergence }) => divergence)?.divergence ?? null

    const { sessionId, warnings } = identify(recorded)
    const leftOut = scripts.filter(
      ({ sessionId: id, turns }, index) => index > 0 && (!sessions.has(id) || turns.length > 1),
    ).length
    const message = `Subagents that were not started again, or only for their first turn: ${leftOut}.`
    const added: ReplayReport['warnings'] = [
      { kind: 'subagent-left-out', count: leftOut, message },
      { kind: 'patch-skipped', count: skipped.length, message: skipped.join(' ') },
    ]
    return {
      sessionId,
      matched: firstDivergence === null,
      firstDivergence,
      stepsCompared: comparisons.reduce((sum, { stepsCompared }) => sum + stepsCompared, 0),
      modelRequests,
      acts: actsOf(replayed),
      time: perfOf(replayed, { steps: 0 }).plugins.time,
      cacheBreaks: { recorded: accidentsIn(recorded), replayed: accidentsIn(replayed) },
      savedTo: options.save
        ? await saveAttribution(home, recorded, replayed, comparisons[0]?.divergence?.stepIndex)
        : null,
      warnings: [...warnings, ...added.filter(({ count }) => count)],
    }
  } finally {
    await trial.remove()
  }
}
