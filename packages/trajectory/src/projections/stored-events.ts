/** The least of a session's stored events that its rows can be made from. */
export interface StoredEvent {
  type: string
  seq: number
  surfaceOp?: unknown
  data?: {
    turn?: number
    source?: { kind?: string }
    chunk?: { type: string; text?: string; name?: string; argumentsDelta?: string }
  }
}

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

function isToken(event: StoredEvent | undefined): boolean {
  const chunk = event?.data?.chunk
  return Boolean(chunk?.text || chunk?.name || chunk?.argumentsDelta)
}

/** `previous` is the last one that was: of the tokens of a reply, only the first has a time that a row shows. */
export function isNeeded(event: StoredEvent, previous: StoredEvent | undefined): boolean {
  const chunk = event.data?.chunk
  if (chunk) return isToken(event) ? !isToken(previous) : chunk.type === 'usage' || chunk.type === 'finish'
  // It replaces an earlier event, which may be gone.
  if (typeof event.surfaceOp === 'object') return false
  return event.type === 'user/message' ? event.data?.source?.kind === 'user' : NEEDED.test(event.type)
}

function shortCopy(value: unknown): unknown {
  if (typeof value === 'string') return value.length > HEAD + TAIL ? value.slice(0, HEAD) + value.slice(-TAIL) : value
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(shortCopy)
  const copy: Record<string, unknown> = {}
  for (const key of Object.keys(value)) if (!UNREAD_FIELDS.has(key)) copy[key] = shortCopy(Reflect.get(value, key))
  return copy
}

const shortened = new WeakMap<StoredEvent, StoredEvent>()

/** Gives the same copy each time, to each projection. */
export function shorten(event: StoredEvent): StoredEvent {
  const short = shortened.get(event) ?? (shortCopy(event) as StoredEvent)
  shortened.set(event, short).set(short, short)
  return short
}
