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
  /** The two releases differ, and whether the host or a plugin made this change is not known. */
  mayBeHost: v.optional(v.boolean()),
})
export type Divergence = v.InferOutput<typeof Divergence>

/** `format` is that of the logs that it writes, with 0 for all before 3. */
export const HostRelease = v.object({
  version: nullableString,
  format: v.number(),
  wire: v.picklist(['chat', 'messages']),
})
export type HostRelease = v.InferOutput<typeof HostRelease>

/** What another release does otherwise by itself, where it first shows. `subject` is the section, tool, sender or setting. */
export const HostChange = v.object({
  stepIndex: v.number(),
  part: v.picklist(['wire', 'model', 'system', 'tools', 'messages']),
  subject: nullableString,
  change: v.picklist(['added', 'removed', 'changed']),
  recorded: nullableString,
  replayed: nullableString,
})
export type HostChange = v.InferOutput<typeof HostChange>

export const ReplayReport = v.object({
  sessionId: v.string(),
  matched: v.boolean(),
  firstDivergence: v.nullable(Divergence),
  stepsCompared: v.number(),
  hosts: v.object({ recorded: HostRelease, replayed: HostRelease }),
  /** They are no divergence. Empty where one release made both runs. */
  hostChanges: v.array(HostChange),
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

const SUBJECTS: Partial<Record<Divergence['part'], string>> = { system: 'section ', tools: 'tool ' }

export const releaseName = ({ version, format }: HostRelease): string =>
  version ?? `a release that writes format ${format}`

/** Those of one part and kind together, each by its name, or by its two values where those are short. */
export function groupHostChanges(changes: HostChange[]): (Pick<HostChange, 'part' | 'change'> & { names: string[] })[] {
  const nameOf = ({ part, subject, recorded, replayed }: HostChange): string =>
    part === 'wire' || part === 'model'
      ? `${subject && !recorded?.startsWith(subject) ? `${subject}: ` : ''}${recorded ?? '–'} → ${replayed ?? '–'}`
      : (subject ?? '?')
  return [...Map.groupBy(changes, ({ part, change }) => `${part} ${change}`).values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ part, change }) => ({ part, change, names: alike.map(nameOf) })),
  )
}

function presentHostChanges({ hosts, hostChanges }: ReplayReport): Block[] {
  if (!hostChanges.length) return []
  const title = `DSH's own changes, from ${releaseName(hosts.recorded)} to ${releaseName(hosts.replayed)}`
  const facts = groupHostChanges(hostChanges).map(({ part, change, names }): [string, Cell] => [
    `${part}, ${change}`,
    names.join(', '),
  ])
  return [{ kind: 'facts', title, facts }]
}

function presentDivergence(divergence: Divergence, run: string): Block {
  const { sessionId, stepIndex, part, recorded, replayed, plugin, subject, onlyIn, mayBeHost } = divergence
  const sides: Record<'recorded' | 'replayed', Cell> = {
    recorded: { text: recorded ?? '(nothing)', tone: 'bad' },
    replayed: { text: replayed ?? '(nothing)', tone: 'good' },
  }
  const lines: [string, Cell][] = onlyIn
    ? [[onlyIn === 'recorded' ? 'removed' : 'added', sides[onlyIn]]]
    : Object.entries(sides)
  const facts: [string, Cell][] = [
    ['in', subject ? `${part}, ${SUBJECTS[part] ?? ''}${subject}` : part],
    ['plugin', mayBeHost ? 'not known: it may be a plugin, or the other release of DSH' : plugin],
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
      : {
          kind: 'note',
          tone: 'good',
          text: `Matched: all ${stepsCompared} requests are the same as recorded${report.hostChanges.length ? ", but for DSH's own changes" : ''}.`,
        },
    { kind: 'facts', facts },
    ...presentHostChanges(report),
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
