/** What matters most in the answers that are often long. Any other is cut evenly. */
import { isRecord, type Priorities } from './cut.ts'

interface Brief extends Priorities {
  /** A field that is never cut, or true for the whole answer. Only a checkpoint is, since part of one is of no use. */
  whole?: true | string
  /** The input, asking for less. */
  narrow?(input: Record<string, unknown>, maxChars: number): Record<string, unknown>
}

const CATALOGS = ['events', 'fibers', 'dispatches', 'candidates']
const CHARS_PER_ITEM = 400

/** A catalog's cursor goes on after its page, so the page is made small beforehand and not cut afterwards. */
function smallCatalogs(input: Record<string, unknown>, maxChars: number): Record<string, unknown> {
  const { sections = CATALOGS, catalogs = {} } = input
  if (!Array.isArray(sections) || !isRecord(catalogs)) return input
  const wanted = CATALOGS.filter((name) => sections.includes(name))
  const most = Math.min(100, Math.floor(maxChars / CHARS_PER_ITEM / wanted.length))
  const pages = wanted.map((name) => {
    const { [name]: page = {} } = catalogs
    const { limit = 100 } = Object(page)
    // What is out of range is left for the operation to refuse.
    return [
      name,
      isRecord(page) && Number.isInteger(limit) && limit > most && limit <= 100 ? { ...page, limit: most } : page,
    ]
  })
  return { ...input, catalogs: { ...catalogs, ...Object.fromEntries(pages) } }
}

export const BRIEFS: Partial<Record<string, Brief>> = {
  cordis_capture_checkpoint: { whole: true },
  cordis_compare_current: { whole: 'current' },
  cordis_debug_snapshot: { narrow: smallCatalogs },
  session_step: { keepsEnd: ['modelView', 'messages'], minor: ['system', 'systemInForce', 'tools', 'plugins'] },
  session_perf: { minor: ['byStep'] },
  session_diff: { minor: ['toolsChanged', 'resultDiffs'] },
}
