import type { Blocks } from '@dsh-debugger/protocol/repair'
import { isCount, listOf, recordOf, type Json } from './json.ts'

/** One line of a log. */
export interface Row {
  type: string
  record: Json
  data: Json
  /** Where it is in the file. Null for a row that a rule added. */
  seq: number | null
  line: number | null
  /** What references call it: its seq, until the log is renumbered. */
  id: number
  /** How many events it stands for. */
  width: number
  frame: number
  inherited?: boolean
  hasSurrogateEscape?: boolean
  dropped?: boolean
}

export interface Fault {
  kind: string
  at?: Pick<Row, 'seq' | 'line'>
  blocks: Blocks
  message: string
  fix: string
  plugin?: string
  lost?: string
  /** Without it, the rule has mended the fault. `log` means that no repair of this log can make it load. */
  beyond?: 'repair' | 'log'
  /** DSH minds it so little that `check` only makes a note. */
  harmless?: boolean
}

export interface Log {
  header: Json
  version: number
  rows: Row[]
  compressed: boolean
  /** A fixture, whose events have no `seq` or `time`. */
  unnumbered: boolean
  faults: Fault[]
  notes: string[]
  /** What a migration checks is checked too. */
  upgrade: boolean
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

/** Format 4 checks on load how events relate. An older log is held to that once it is being rewritten anyway. */
export const isStrict = (log: Log): boolean =>
  log.version >= 4 || log.upgrade || log.faults.some((fault) => isMended(fault) && !fault.harmless)
export const strictlyBlocks = (log: Log): Blocks => (log.version >= 4 ? 'opening' : 'upgrade')

export const isPacked = (type: string): boolean =>
  type === 'text-chunks' || type === 'reasoning-chunks' || type === 'tool-call-chunks'

export function rowOf(record: Json, type: string, line: number | null, frame: number): Row {
  const data = recordOf(record.data)
  const packed = isPacked(type)
  const stored = packed ? record.seq0 : record.seq
  const seq = isCount(stored) ? stored : null
  const width = packed ? listOf(data.texts ?? data.args).length : 1
  return { type, record, data, seq, line, id: seq ?? -1, width, frame }
}

/** A new event, at the time and in the batch of its neighbour. */
export function newRow(log: Log, beside: Row, type: string, data: Json, envelope?: Json): Row {
  const record = { type, seq: 0, time: beside.record.time ?? beside.record.time0 ?? 0, data, ...envelope }
  return { ...rowOf(record, type, null, beside.frame), seq: null, id: ++log.lastId }
}

export function rewrite(row: Row, type: string, data: Json): void {
  row.type = row.record.type = type
  row.data = row.record.data = data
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
