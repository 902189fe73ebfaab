import type { ValueChange } from '@dsh-debugger/protocol/sessions'
import { snippet } from '../snippet.ts'

const MAX_CHANGES = 50
const MAX_TEXT_LENGTH = 2000

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null
const shorten = (value: unknown): unknown => (typeof value === 'string' ? snippet(value, MAX_TEXT_LENGTH) : value)

function* changesAt(path: string, before: unknown, after: unknown): Generator<ValueChange> {
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after)) {
    if (before !== after) yield { path, before: shorten(before), after: shorten(after) }
    return
  }
  const own = (container: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(container, key) ? container[key] : undefined
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)]))
    yield* changesAt(path ? `${path}.${key}` : key, own(before, key), own(after, key))
}

/** The first fifty places where two JSON values differ. The order of keys is no difference. */
export function diffValues(before: unknown, after: unknown): ValueChange[] {
  return changesAt('', before, after).take(MAX_CHANGES).toArray()
}
