/** The least of a session's stored events that its rows can be made from. */

/** Outside this package, only `seq` is to be read. */
export interface RowEvent {
  type: string
  seq: number
  surfaceOp?: unknown
  data?: {
    turn?: number
    source?: { kind?: string }
    chunk?: { type: string; text?: string; name?: string; argumentsDelta?: string }
  }
}

type Landmark = 'turn-start' | 'turn-end' | 'step-start' | 'step-end' | 'compaction-end' | 'prompt'

const LANDMARKS = new Map<string, Landmark>([
  ['turn/start', 'turn-start'],
  ['turn/end', 'turn-end'],
  ['step/start', 'step-start'],
  ['step/end', 'step-end'],
  ['compaction/end', 'compaction-end'],
  ['user/message', 'prompt'],
])

export const landmarkOf = (event: RowEvent | undefined): Landmark | undefined => LANDMARKS.get(event?.type ?? '')

const NEEDED = /^(turn|step|tool|compaction|approval)\/|^(assistant\/(message|attempt)|llm\/retry)$/
const UNREAD_FIELDS = new Set([
  'sourceEventSeqs',
  'meta',
  'replayState',
  'shadowedSeqs',
  'summary',
  'rawOutput',
  'sections',
  '__proto__',
])
/** More than any row keeps, and an end that holds a shell's exit code. */
const [HEAD, TAIL] = [2001, 40]

function isToken(event: RowEvent | undefined): boolean {
  const chunk = event?.data?.chunk
  return Boolean(chunk?.text || chunk?.name || chunk?.argumentsDelta)
}

/** `previous` is the last one that was: of the tokens of a reply, only the first has a time that a row shows. */
export function isNeededForRows(event: RowEvent, previous: RowEvent | undefined): boolean {
  const chunk = event.data?.chunk
  if (chunk) return isToken(event) ? !isToken(previous) : chunk.type === 'usage' || chunk.type === 'finish'
  // It replaces an earlier event, which may be gone.
  if (typeof event.surfaceOp === 'object') return false
  return event.type === 'user/message' ? event.data?.source?.kind === 'user' : NEEDED.test(event.type)
}

/** Of a reply's stream, a row shows only when the first token came and how it ended. */
function shortStream(stream: unknown[]): unknown[] {
  const isEnding = (record: unknown): boolean => ['usage', 'finish'].includes(Object(record).chunk?.type)
  const hasToken = (record: unknown): boolean => {
    const { chunk, name, texts, args } = Object(record)
    return chunk ? isToken({ type: '', seq: 0, data: { chunk } }) : Boolean(name || (texts ?? args)?.some?.(Boolean))
  }
  const first: Record<string, unknown> = { ...Object(stream.find(hasToken)) }
  const deltas = first.texts ?? first.args
  const count = Array.isArray(deltas) ? deltas.findIndex(Boolean) + 1 : 0
  for (const [key, list] of Object.entries(first)) if (Array.isArray(list)) first[key] = list.slice(0, count)
  return [first, ...stream.filter(isEnding)]
}

function shortCopy(value: unknown): unknown {
  if (typeof value === 'string') return value.length > HEAD + TAIL ? value.slice(0, HEAD) + value.slice(-TAIL) : value
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(shortCopy)
  const copy: Record<string, unknown> = {}
  for (const [key, member] of Object.entries(value)) {
    if (!UNREAD_FIELDS.has(key))
      copy[key] = shortCopy(key === 'stream' && 'step' in value && Array.isArray(member) ? shortStream(member) : member)
  }
  return copy
}

const shortened = new WeakMap<RowEvent, RowEvent>()

/** Gives the same copy each time, to each projection. */
export function shortenForRows(event: RowEvent): RowEvent {
  const short = shortened.get(event) ?? (shortCopy(event) as RowEvent)
  shortened.set(event, short).set(short, short)
  return short
}
