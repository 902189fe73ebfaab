import type { Divergence } from '@dsh-debugger/protocol/replay'
import type { RequestChange, TurnRow } from '@dsh-debugger/protocol/sessions'
import type { RequestHeader } from '@dsh-debugger/session-log'
import {
  actsOn,
  blame,
  firstDifference,
  headerChanges,
  messageText,
  pluginNotes,
  requestsOf,
  type Entry,
  type Request,
  type Run,
  type Step,
} from '@dsh-debugger/trajectory'
import type { Mask } from './mask.ts'

export interface Side {
  run: Run
  mask: Mask
}

type Found = Pick<Divergence, 'part' | 'recorded' | 'replayed' | 'plugin' | 'subject' | 'onlyIn'>

const CUT_SHORT = new Set([undefined, 'aborted', 'interrupted'])

/** The line of the original that a masked line was made from. Masks keep the line breaks. */
function unmasked(line: string | null, original = '', mask: Mask): string | null {
  return line && (original.split('\n').find((candidate) => mask(candidate) === line) ?? line)
}

/** Which side alone has the tool, or has a line of the prompt where the other merely goes on. */
function sideWith(
  { part, subject, before, after }: RequestChange,
  a?: RequestHeader,
  b?: RequestHeader,
): Found['onlyIn'] {
  const has = (header: RequestHeader | undefined, line: string | null): boolean =>
    part === 'tools'
      ? Boolean(header?.tools.some(({ name }) => name === subject))
      : line === null || Boolean(header?.system?.split('\n').includes(line))
  const [isKept, wasThere] = [has(b, before), has(a, after)]
  if (isKept === wasThere) return undefined
  return isKept ? 'replayed' : 'recorded'
}

function headerDivergence(a: Side, before: Step, b: Side, after: Step): Found | undefined {
  const masked = ({ mask }: Side, header?: RequestHeader): RequestHeader | undefined =>
    header &&
    JSON.parse(JSON.stringify(header, (_key, value: unknown) => (typeof value === 'string' ? mask(value) : value)))
  const headers = [masked(a, before.header), masked(b, after.header)] as const
  const [found] = headerChanges(...headers)
  if (found) {
    const lines = {
      before: unmasked(found.before, before.header?.system, a.mask),
      after: unmasked(found.after, after.header?.system, b.mask),
    }
    const change: RequestChange = blame({ ...found, ...lines }, [a.run, before], [b.run, after])
    const where = { subject: change.subject ?? undefined, onlyIn: sideWith(found, ...headers) }
    return { part: change.part, recorded: change.before, replayed: change.after, plugin: change.owner, ...where }
  }
  const settings = ({ header }: Step): string =>
    Object.entries(header?.config ?? {})
      .map(([name, value]) => `${name}: ${value}`)
      .sort()
      .join('\n')
  if (settings(before) === settings(after)) return undefined
  const { before: recorded, after: replayed } = firstDifference(settings(before), settings(after))
  return {
    part: 'model',
    recorded,
    replayed,
    plugin: actsOn(b.run, after.row).find(({ event }) => event === 'agent/request')?.plugin ?? null,
  }
}

/** The plugin that put a message there, or that changed or denied the call that it answers. */
function pluginBehind({ run }: Side, entry: Entry | undefined, step: Step): string | undefined {
  if (!entry) return undefined
  const { source } = entry.message
  const row = run.trajectory.calls.answeredBy(entry.seq)?.row ?? step.row
  const act = actsOn(run, row).findLast(
    ({ kind, event }) => kind !== 'delayed' && (row.kind === 'tool' || event === 'agent/pre-step'),
  )
  return (
    act?.plugin ??
    (['user', 'model', 'tool'].includes(source)
      ? undefined
      : (pluginNotes(run)?.ownerOfSource(source)?.plugin ?? source))
  )
}

function messageDivergence(a: Side, before: Request, b: Side, after: Request, from: number): Found | undefined {
  const textOf = (entry?: Entry): string | undefined => entry && messageText(entry.message)
  for (let index = from; index < Math.max(before.entries.length, after.entries.length); index++) {
    const [old, now] = [before.entries[index], after.entries[index]]
    const [oldText, newText] = [textOf(old), textOf(now)]
    if (
      old?.message.role === now?.message.role &&
      (oldText === newText || a.mask(oldText ?? '') === b.mask(newText ?? ''))
    )
      continue
    const lines = firstDifference(a.mask(oldText ?? ''), b.mask(newText ?? ''))
    const isMissing = after.entries.length < before.entries.length
    const plugin =
      (isMissing ? pluginBehind(a, old, before.step) : undefined) ??
      pluginBehind(b, now, after.step) ??
      pluginBehind(a, old, before.step) ??
      null
    return {
      part: 'messages',
      recorded: unmasked(lines.before, oldText, a.mask),
      replayed: unmasked(lines.after, newText, b.mask),
      plugin,
    }
  }
  return undefined
}

function describeEnd(turn: TurnRow | undefined): string {
  if (!turn) return 'no such turn'
  return `turn ${turn.turn} ended: ${turn.reason ?? 'not yet'}${turn.errorMessage ? ` (${turn.errorMessage})` : ''}`
}

function endingDivergence(
  a: Side,
  recorded: TurnRow,
  b: Side,
  replayed: TurnRow | undefined,
  last?: Step,
): Found | undefined {
  const isSame =
    CUT_SHORT.has(recorded.reason) ||
    (recorded.reason === replayed?.reason && recorded.errorCode === replayed?.errorCode)
  if (isSame) return undefined
  const culprit = ({ run }: Side, ...rows: (TurnRow | Step['row'] | undefined)[]): string | undefined =>
    rows.flatMap((row) => (row ? actsOn(run, row) : [])).find(({ kind }) => kind === 'threw' || kind === 'denied')
      ?.plugin
  const plugin = culprit(b, replayed, last?.row) ?? culprit(a, recorded) ?? null
  return { part: 'outcome', recorded: describeEnd(recorded), replayed: describeEnd(replayed), plugin }
}

/** Goes turn by turn, and request by request within each. `turnLimit` leaves later turns out. */
export function compare(
  a: Side,
  b: Side,
  turnLimit = Infinity,
): { divergence: Divergence | null; stepsCompared: number } {
  const turnsOf = ({ run }: Side): TurnRow[] =>
    run.trajectory.rows.filter((row) => row.kind === 'turn').filter((row) => !row.inherited)
  const requestsIn = ({ run }: Side): Iterator<Request, undefined> =>
    requestsOf(run.trajectory).filter(({ step }) => !step.row.inherited)
  const [recorded, replayed, replayedTurns] = [requestsIn(a), requestsIn(b), turnsOf(b)]
  let [before, after] = [recorded.next().value, replayed.next().value]
  let stepIndex = before?.step.row.stepIndex ?? a.run.trajectory.steps.length
  let stepsCompared = 0
  let sameHeaders: (RequestHeader | undefined)[] = []
  const result = (found?: Found): ReturnType<typeof compare> => ({
    divergence: found ? { sessionId: a.run.header.id, stepIndex, ...found } : null,
    stepsCompared,
  })

  for (const [position, turn] of turnsOf(a).slice(0, turnLimit).entries()) {
    const twin = replayedTurns[position]
    let last: Step | undefined
    while (before?.step.row.turn === turn.turn && after && after.step.row.turn === twin?.turn) {
      last = after.step
      // A step that failed before its request has none to compare, and the turn's ending tells why.
      if (before.step.attempts.length && !last.attempts.length) break
      const headers = [before.step.header, last.header]
      const found = before.step.attempts.length
        ? ((headers.every((header, side) => header === sameHeaders[side])
            ? undefined
            : headerDivergence(a, before.step, b, last)) ??
          messageDivergence(a, before, b, after, stepsCompared ? Math.min(before.kept, after.kept) : 0))
        : undefined
      if (found) return result(found)
      if (before.step.attempts.length) sameHeaders = headers
      ;[stepIndex, stepsCompared] = [stepIndex + 1, stepsCompared + 1]
      ;[before, after] = [recorded.next().value, replayed.next().value]
    }
    const extra = after?.step.row.turn === twin?.turn ? after?.step : undefined
    const isMissing = before?.step.row.turn === turn.turn && before.step.attempts.length > 0
    if (extra && !isMissing && !CUT_SHORT.has(turn.reason))
      return result({
        part: 'steps',
        recorded: describeEnd(turn),
        replayed: 'one more request',
        plugin: pluginBehind(b, extra.inputs[0], extra) ?? null,
      })
    const ending = endingDivergence(a, isMissing ? { ...turn, reason: 'completed' } : turn, b, twin, last)
    if (isMissing)
      return result({
        part: 'steps',
        recorded: 'a request',
        replayed: describeEnd(twin),
        plugin: ending?.plugin ?? null,
      })
    if (ending) return result(ending)
    while (before?.step.row.turn === turn.turn) [before, stepIndex] = [recorded.next().value, stepIndex + 1]
    while (after && after.step.row.turn === twin?.turn) after = replayed.next().value
  }
  return result()
}
