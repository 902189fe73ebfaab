import { rowOf, type Flaw, type Json, type Loader, type Row, type StoredLog } from '@dsh-debugger/session-log/loading'

export interface Fault extends Flaw {
  plugin?: string
  /** Without it, the fault has been mended. `log` means that no repair of this log can make it load. */
  beyond?: 'repair' | 'log'
  /** The later releases that refuse it, where the user's own does not. */
  refusedBy?: string[]
  /** The user must pick one of these before it can be mended. */
  choices?: string[]
  /** It is a change that another calls for, and no problem of the log as it is. */
  follows?: boolean
}

export interface Log extends StoredLog {
  compressed: boolean
  /** Made for a test and not by DSH: it has placeholders, or its events have no `seq` or `time`. */
  isFixture: boolean
  /** The release that must open it. */
  loader: Loader
  /** That release, or a later one, refuses it. */
  isRefused: boolean
  faults: Fault[]
  notes: string[]
  /** What could not be checked. */
  doubts: string[]
  /** Package names that the home's profiles have installed. */
  plugins: string[]
  lastId: number
}

/** A rule finds one kind of fault and mends it in memory, so that the next rule can trust more of the log. */
export interface Rule {
  id: string
  apply(log: Log): Iterable<Fault>
}

export const isMended = ({ beyond }: Fault): boolean => beyond === undefined

/** A log that has to be rewritten is brought up to what the strictest release asks. */
export const isStrict = (log: Log): boolean =>
  log.isRefused || log.faults.some((fault) => isMended(fault) && !fault.harmless)

/** A new event, at the time and in the batch of its neighbour. */
export function newRow(log: Log, beside: Row | undefined, type: string, data: Json, envelope?: Json): Row {
  const time = beside?.record.time ?? beside?.record.time0 ?? log.header.createdAt
  const row = rowOf({ type, seq: 0, time, data, ...envelope }, type, null, beside?.frame ?? 1)
  return { ...row, seq: null, id: ++log.lastId, inherited: beside?.inherited }
}

/** Puts each list of rows before its key, and takes out the rows that are dropped. */
export function rearrange(log: Log, before: Map<Row, Row[]>): void {
  const moved = new Set([...before.values()].flat())
  log.rows = log.rows
    .flatMap((row) => [...(before.get(row) ?? []), ...(moved.has(row) ? [] : [row])])
    .filter(({ dropped }) => !dropped)
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, ...values: Value[]): void {
  const list = lists.get(key)
  if (list) list.push(...values)
  else lists.set(key, values)
}
