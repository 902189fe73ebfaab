import { readRows, type Reading } from './bytes/read.ts'
import { isCount, textOf, type Json } from './json.ts'
import type { Fault, Log, Row } from './log.ts'
import { rules } from './rules/index.ts'

const NEWEST_FORMAT = 4
/** In a plain log, DSH takes these for a crash tail when no turn ends after them. */
const TAIL_KINDS = new Set([
  'blank-line',
  'unreadable-line',
  'missing-events',
  'two-writers',
  'repeated-events',
  'crash-closers',
])

export interface InspectOptions {
  upgrade?: boolean
  plugins?: string[]
  /** The file is where DSH reads it, so it is no fixture. */
  inHome?: boolean
  /** For a log that has lost its own. */
  header?: Json
}

function headerFault({ header, rows }: Reading, { header: rebuilt, inHome }: InspectOptions): Fault | undefined {
  const fault = { kind: 'bad-header', at: { seq: null, line: 1 }, blocks: 'opening' } as const
  if (isCount(header?.version) && header.version > NEWEST_FORMAT) {
    const message = `The log has format ${header.version}, and this debugger knows formats up to ${NEWEST_FORMAT}.`
    return { ...fault, kind: 'unknown-format', message, fix: 'Update dsh-debugger.', beyond: 'log' }
  }
  if (header && isCount(header.version) && textOf(header.id) && isCount(header.createdAt)) {
    if (isCount(header.delegationDepth) || rows[0]?.seq === null) return undefined
    header.delegationDepth = 0
    return { ...fault, message: 'The header has no delegationDepth.', fix: 'Set it to 0.' }
  }
  const message = 'The file does not start with a DSH session header that can be read.'
  if (!rebuilt)
    return {
      ...fault,
      message,
      fix: inHome
        ? 'Restore the file from a copy, or move it out of the sessions folder.'
        : "If it is a DSH log, restore it from a copy. Another agent's trace needs no repair: show and diagnose read it.",
      beyond: 'log',
    }
  const lost = "the header's preset and parent session, if it had any."
  return { ...fault, message, fix: "Build one from the log's folder.", lost }
}

function markInherited({ header, rows }: Log): void {
  const { seedLength } = header
  const firstOwn = isCount(seedLength)
    ? rows.findIndex(({ id }) => id >= seedLength)
    : rows.findLastIndex(({ type, data }) => type === 'session/end-seed' && data.inherited) + 1
  for (const row of firstOwn < 0 ? rows : rows.slice(0, firstOwn)) row.inherited = true
}

function excuseTail(log: Log, lastEnd: Row | undefined): void {
  for (const fault of log.faults) {
    const line = fault.at?.line ?? 0
    if (!TAIL_KINDS.has(fault.kind) || line <= (lastEnd?.line ?? 1)) continue
    fault.blocks = 'nothing'
    if (!fault.harmless) fault.message += ' DSH opens the session, but discards everything from here on.'
  }
}

/** Runs every rule on what was read. The rows of the result are mended, and its faults say how. */
export function inspectRows(reading: Reading, options: InspectOptions = {}): Log {
  const { rows, compressed, faults, notes } = reading
  const fault = headerFault(reading, options)
  const header = (fault?.lost ? options.header : reading.header) ?? {}
  const unnumbered = !options.inHome && rows[0]?.seq === null && rows[0].record.time === undefined
  const { upgrade = false, plugins = [] } = options
  const version = isCount(header.version) ? header.version : 0
  const log: Log = { header, version, rows, compressed, unnumbered, faults, notes, upgrade, plugins, lastId: 0 }
  if (fault?.beyond) {
    const blocks = faults.some((found) => found.blocks === 'listing') ? 'listing' : fault.blocks
    return { ...log, faults: [{ ...fault, blocks }] }
  }
  if (fault) faults.push(fault)

  if (unnumbered) notes.push('Its events have no seq, so it is a fixture and not a log that DSH wrote.')
  for (const row of rows) {
    if (unnumbered) row.id = row.seq = log.lastId
    log.lastId += row.width
  }
  markInherited(log)
  const lastEnd = rows.findLast(({ type }) => type === 'turn/end')
  for (const rule of rules) for (const found of rule.apply(log)) faults.push(found)
  if (!compressed) excuseTail(log, lastEnd)
  return log
}

export const inspectBytes = (bytes: Buffer, name: string, options?: InspectOptions): Log =>
  inspectRows(readRows(bytes, name), options)
