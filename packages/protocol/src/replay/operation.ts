import * as v from 'valibot'
import type { Block, Cell } from '../blocks.ts'
import { flag, integer, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { Act, PluginTime } from '../sessions/attribution.ts'
import { runField } from '../sessions/operations.ts'
import { actCells, presentPluginTime } from '../sessions/present-plugins.ts'
import { presentWarnings } from '../sessions/present.ts'
import { groupHostChanges } from './host-changes.ts'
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

/**
 * Two values that differ and are no divergence, where they first show. Each is its own run's `clock`, `session` id, `port`,
 * `home` or `install` folder; or it `varies`, as a second replay showed.
 */
export const Ignored = v.object({
  stepIndex: v.number(),
  part: v.picklist(['system', 'tools', 'messages']),
  subject: nullableString,
  kind: v.picklist(['clock', 'session', 'port', 'home', 'install', 'varies']),
  recorded: v.string(),
  replayed: v.string(),
})
export type Ignored = v.InferOutput<typeof Ignored>

/** A call whose recorded result may be a plugin's work, where the replay lacks that plugin or has it patched. */
export const Unknown = v.object({ stepIndex: v.number(), plugin: nullableString, reason: v.string() })
export type Unknown = v.InferOutput<typeof Unknown>

export const ReplayReport = v.object({
  sessionId: v.string(),
  /** `unknown`: no request differs, but the record cannot show what a call would now return. */
  verdict: v.picklist(['matched', 'diverged', 'unknown']),
  matched: v.boolean(),
  firstDivergence: v.nullable(Divergence),
  unknown: v.array(Unknown),
  /** Each pair once, and at most 200 of `ignoredCount`, with the clock's last. */
  ignored: v.array(Ignored),
  ignoredCount: v.number(),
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

function presentVerdict({ sessionId, firstDivergence, unknown, stepsCompared, hostChanges }: ReplayReport): Block {
  if (firstDivergence) return presentDivergence(firstDivergence, sessionId)
  if (unknown.length) {
    const facts = unknown.map(({ stepIndex, reason }): [string, Cell] => [
      `step ${stepIndex}`,
      { text: reason, tone: 'warn' },
    ])
    return { kind: 'facts', title: 'Cannot be known: no request differs, but a replay runs no tool', facts }
  }
  const text = `Matched: all ${stepsCompared} requests are the same as recorded${hostChanges.length ? ", but for DSH's own changes" : ''}.`
  return { kind: 'note', tone: 'good', text }
}

const IGNORED_SHOWN = 12
const WHY_IGNORED: Record<Ignored['kind'], string> = {
  clock: "the run's own time",
  session: "the run's own id",
  port: "the host's own port",
  home: "the run's own home",
  install: 'where it is installed',
  varies: 'differs in every replay',
}

function presentIgnored({ ignored, ignoredCount }: ReplayReport): Block[] {
  const rows = ignored
    .slice(0, IGNORED_SHOWN)
    .map(({ stepIndex, part, subject, kind, recorded, replayed }): Cell[] => [
      stepIndex,
      subject ?? part,
      WHY_IGNORED[kind],
      recorded,
      replayed,
    ])
  if (!rows.length) return []
  const table: Block = {
    kind: 'table',
    columns: ['Step', 'Ignored in', 'Because', 'Recorded', 'Replayed'],
    wrap: ['Recorded', 'Replayed'],
    rows,
  }
  const more = ignoredCount - rows.length
  return more ? [table, { kind: 'note', text: `${more} more were ignored. --json lists them.` }] : [table]
}

function presentReplay(report: ReplayReport): Block[] {
  const { modelRequests, acts, cacheBreaks, savedTo } = report
  const rows = acts.map((act) => [act.stepIndex ?? `turn ${act.turn}`, ...actCells(act)])
  const facts: [string, Cell][] = [
    ['Calls to a real model', modelRequests],
    ['Accidental cache breaks', `${cacheBreaks.recorded} recorded, ${cacheBreaks.replayed} replayed`],
  ]
  if (savedTo) facts.push(['Saved to', savedTo])
  return [
    presentVerdict(report),
    { kind: 'facts', facts },
    ...presentIgnored(report),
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
