/** From format 3, DSH can send the provider the part of the session's log that it has not had yet, with each request. */
import type { UploadRange } from '@dsh-debugger/protocol/sessions'
import * as v from 'valibot'
import { SeqRanges } from './records.ts'

const ACCEPTED = 'session-log-deepseek/delivery-accepted'
/** The loop writes one of these last, and sends its request. */
const BEFORE_REQUEST = /^(step\/start|(user|system|developer)\/message|request\/|llm\/retry-started|compaction\/end)/

const Header = v.object({
  version: v.number(),
  id: v.string(),
  createdAt: v.number(),
  cwd: v.optional(v.string()),
  parentSession: v.optional(v.string()),
  isSeeded: v.optional(v.boolean()),
  origin: v.optional(v.string()),
  delegationDepth: v.optional(v.number()),
  agentPreset: v.optional(v.string()),
})
type Header = v.InferOutput<typeof Header>

const Event = v.object({
  type: v.string(),
  seq: v.number(),
  time: v.number(),
  data: v.unknown(),
  ignorable: v.optional(v.boolean()),
  surfaceOp: v.optional(v.unknown()),
  sourceEventSeqs: v.optional(SeqRanges),
})
type Event = v.InferOutput<typeof Event>

const Accepted = v.object({ sessionId: v.string(), sessionFormatVersion: v.number(), throughSeq: v.number() })

/** A session as DSH keeps it, in a file or in memory. */
export interface StoredLog {
  header: unknown
  records: readonly unknown[]
}

export interface Upload {
  /** Absent where the log shows none. */
  value?: object
  /** False where the log leaves the range, or whether there was an upload at all, in doubt. */
  isCertain: boolean
}

/** A file keeps runs of seqs as pairs. No event cites one after itself. */
export function citedBy({ seq: own, sourceEventSeqs }: Pick<Event, 'seq' | 'sourceEventSeqs'>): number[] | undefined {
  const cited: number[] = []
  for (const entry of sourceEventSeqs ?? []) {
    const [first, last] = typeof entry === 'number' ? [entry, entry] : entry
    for (let seq = first; seq <= last && cited.length < own; seq++) cited.push(seq)
  }
  return sourceEventSeqs && cited
}

function asSent(event: Event): object {
  const { seq, time, data, ignorable, type, surfaceOp } = event
  const { op, startSeq, endSeq }: Record<string, unknown> = Object(surfaceOp)
  const placed = surfaceOp !== undefined && {
    surfaceOp: op === 'replace' ? { op, startSeq, endSeq } : surfaceOp,
    sourceEventSeqs: citedBy(event),
  }
  return { seq, time, data, ignorable, type, ...placed }
}

const endsSeed = ({ type }: Event): boolean => type === 'session/end-seed'
const endsInheritance = (event: Event): boolean => endsSeed(event) && Object(event.data).inherited === true

function valueOf(header: Header, events: Event[], { afterSeq, throughSeq, session }: UploadRange): object {
  const { delegationDepth } = session
  const { version, id, createdAt, cwd, parentSession, isSeeded, origin, agentPreset } = header
  const seedLength = isSeeded ? events.findLast(endsInheritance)?.seq : undefined
  return {
    version: 1,
    sessionFormatVersion: version,
    session: { version, id, createdAt, cwd, parentSession, seedLength, origin, delegationDepth, agentPreset },
    afterSeq,
    throughSeq,
    events: events.slice(afterSeq + 1, throughSeq + 1).map(asSent),
  }
}

/** DSH logs each upload that the provider took, but not with which request: one for a title can overlap a step's. */
function findRange(header: Header, events: Event[], end: number): { range?: UploadRange; isCertain: boolean } {
  const accepted = events.flatMap(({ type, seq, data }) =>
    type === ACCEPTED && v.is(Accepted, data) && data.sessionId === header.id
      ? data.sessionFormatVersion === header.version
        ? { seq, throughSeq: data.throughSeq }
        : []
      : [],
  )
  if (!accepted.length) return { isCertain: false }
  const start = events.findLastIndex(({ type }, seq) => seq < end && BEFORE_REQUEST.test(type))
  const meanwhile = accepted.filter(({ seq }) => seq > start && seq < end).map(({ throughSeq }) => throughSeq)
  const throughSeq = meanwhile.length ? Math.max(...meanwhile) : end - 1
  const afterSeq = accepted.reduce(
    (after, one) => (one.seq <= Math.max(start, throughSeq) ? Math.max(after, one.throughSeq) : after),
    -1,
  )
  // A depth of 0 is written to the file, and so a session has it only once it has been read from there.
  const lastSeed = events.slice(0, end).findLast(endsSeed)
  const delegationDepth = header.delegationDepth || (lastSeed && !endsInheritance(lastSeed) ? 0 : undefined)
  return {
    range: { afterSeq, throughSeq, session: { delegationDepth } },
    isCertain: new Set(meanwhile).size === 1 || end - 1 === start,
  }
}

/** What went with the request that ended at seq `end`. `known` is its range, where that was noted as it was sent. */
export function uploadOf(log: StoredLog, end: number, known?: UploadRange): Upload {
  const [header, events] = [v.safeParse(Header, log.header), v.safeParse(v.array(Event), log.records)]
  if (!header.success || !events.success || events.output.some(({ seq }, at) => seq !== at)) return { isCertain: false }
  const { range, isCertain } = known ? { range: known, isCertain: true } : findRange(header.output, events.output, end)
  if (!range || range.throughSeq >= events.output.length) return { isCertain: false }
  return { value: valueOf(header.output, events.output, range), isCertain }
}
