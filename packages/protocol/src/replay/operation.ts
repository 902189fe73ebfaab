import * as v from 'valibot'
import type { Block, Cell } from '../blocks.ts'
import { flag, integer, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { Act, PluginTime } from '../sessions/attribution.ts'
import { runField } from '../sessions/operations.ts'
import { actCells, presentPluginTime } from '../sessions/present-plugins.ts'
import { presentWarnings } from '../sessions/present.ts'
import { ReadWarning } from '../sessions/reports.ts'

const nullableString = v.nullable(v.string())

/**
 * `recorded` and `replayed` are the first lines that differ. `steps`: only one side made the request; `outcome`: a turn
 * ended otherwise. `sessionId` is a subagent's where the difference is in one, and `stepIndex` then counts there.
 */
export const Divergence = v.object({
  sessionId: v.string(),
  stepIndex: v.number(),
  part: v.picklist(['model', 'system', 'tools', 'messages', 'steps', 'outcome']),
  recorded: nullableString,
  replayed: nullableString,
  plugin: nullableString,
  /** The prompt section or the tool, where that is known. */
  subject: v.optional(v.string()),
  /** Where only one side has the line or the tool. The other side's line is then just what stands in its place. */
  onlyIn: v.optional(v.picklist(['recorded', 'replayed'])),
})
export type Divergence = v.InferOutput<typeof Divergence>

export const ReplayReport = v.object({
  sessionId: v.string(),
  matched: v.boolean(),
  firstDivergence: v.nullable(Divergence),
  stepsCompared: v.number(),
  /** Requests that reached the model's address, where the replay itself listens. */
  modelRequests: v.number(),
  /** What plugins other than DSH's own did. `stepIndex` is null where the step never started. */
  acts: v.array(v.object({ ...Act.entries, turn: v.number(), stepIndex: v.nullable(v.number()) })),
  time: v.array(PluginTime),
  /** Accidental cache breaks on each side, which shows whether removing a plugin helps. */
  cacheBreaks: v.object({ recorded: v.number(), replayed: v.number() }),
  /** Where `save` put the attribution. */
  savedTo: nullableString,
  warnings: v.array(ReadWarning),
})
export type ReplayReport = v.InferOutput<typeof ReplayReport>

function presentDivergence(divergence: Divergence, run: string): Block {
  const { sessionId, stepIndex, part, recorded, replayed, plugin, subject, onlyIn } = divergence
  const sides: Record<'recorded' | 'replayed', Cell> = {
    recorded: { text: recorded ?? '(nothing)', tone: 'bad' },
    replayed: { text: replayed ?? '(nothing)', tone: 'good' },
  }
  const lines: [string, Cell][] = onlyIn
    ? [[onlyIn === 'recorded' ? 'removed' : 'added', sides[onlyIn]]]
    : Object.entries(sides)
  const facts: [string, Cell][] = [
    ['in', subject ? `${part}, ${part === 'tools' ? 'tool' : 'section'} ${subject}` : part],
    ['plugin', plugin],
    ...lines,
  ]
  return {
    kind: 'facts',
    title: `Diverges at step ${stepIndex}${sessionId === run ? '' : ` of subagent ${sessionId}`}`,
    facts,
  }
}

function presentReplay(report: ReplayReport): Block[] {
  const { firstDivergence, stepsCompared, modelRequests, acts, cacheBreaks, savedTo } = report
  const rows = acts.map((act) => [act.stepIndex ?? `turn ${act.turn}`, ...actCells(act)])
  const facts: [string, Cell][] = [
    ['Calls to a real model', modelRequests],
    ['Accidental cache breaks', `${cacheBreaks.recorded} recorded, ${cacheBreaks.replayed} replayed`],
  ]
  if (savedTo) facts.push(['Saved to', savedTo])
  return [
    firstDivergence
      ? presentDivergence(firstDivergence, report.sessionId)
      : { kind: 'note', tone: 'good', text: `Matched: all ${stepsCompared} requests are the same as recorded.` },
    { kind: 'facts', facts },
    ...(rows.length
      ? [{ kind: 'table', columns: ['Step', 'Plugin', 'Did', 'On', 'Detail'], rows } satisfies Block]
      : []),
    ...presentPluginTime(report.time),
    ...presentWarnings(report.warnings),
  ]
}

export const replayRun = defineOperation({
  name: 'session_replay',
  command: 'replay <run>',
  summary: "Replays a session's loop and plugins on its recorded replies and results, and finds where requests differ.",
  authority: 'intervene',
  needs: 'files',
  input: v.strictObject({
    run: runField,
    patch: v.optional(text('A patch file to apply; CLI only')),
    without: v.optional(v.pipe(v.array(v.string()), v.maxLength(1000), v.description('Rows to disable'))),
    save: flag('Keep which plugin did what'),
    dsh: v.optional(text('Path of dsh; CLI only')),
    timeoutMs: v.optional(integer('Time limit', 1000, 3_600_000), 300_000),
  }),
  output: ReplayReport,
  present: presentReplay,
  found: { exitCode: 'always', when: ({ matched }) => !matched },
})
