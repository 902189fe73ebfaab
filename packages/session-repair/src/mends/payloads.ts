/** Takes as little as it can out of an event's data. What a message says is never taken out. */
import {
  asTextBlock,
  blocksIn,
  DESCRIPTOR_VERSION,
  excerpt,
  isMessage,
  isRecord,
  listOf,
  messagesIn,
  pluginSource,
  recordOf,
  systemSource,
  textBlock,
  textOf,
  type Json,
  type Objection,
  type Row,
} from '@dsh-debugger/session-log/loading'
import type { Log } from '../log.ts'
import { leaveOut, type Change, type Mend } from './change.ts'

type Path = PropertyKey[]

/** `reach` is how much of the path was replaced, so that the other objections under it no longer apply. */
type Edit = Change & { reach: number }

const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce(
    (holder: unknown, key) => (typeof holder === 'object' && holder ? Reflect.get(holder, key) : undefined),
    root,
  )

function remove(row: Row, path: Path): Edit {
  const [holder, key = ''] = [valueAt(row.data, path.slice(0, -1)), path.at(-1)]
  const value = valueAt(holder, [key])
  if (Array.isArray(holder)) holder.splice(Number(key), 1)
  else Reflect.deleteProperty(recordOf(holder), key)
  const lost = `${path.join('.')} of the ${row.type} on line ${row.line}: ${excerpt(textOf(value) || JSON.stringify(value))}.`
  return { fix: `Remove ${path.join('.')}.`, lost: row.line === null ? undefined : lost, reach: path.length }
}

/** A block that DSH does not take becomes text, and a result inside a message gives way to its content. */
function replaceBlock(row: Row, path: Path): Edit {
  const block = valueAt(row.data, path)
  const { type, content } = recordOf(block)
  const isResult = type === 'tool-result' && Array.isArray(content)
  const blocks = isResult ? content : [asTextBlock(block)]
  listOf(valueAt(row.data, path.slice(0, -1))).splice(Number(path.at(-1)), 1, ...blocks)
  return { fix: isResult ? 'Put its content in its place.' : 'Keep the block as text.', reach: path.length }
}

function replaceSource(log: Log, row: Row, message: Json, reach: number): Edit {
  const { kind, plugin } = recordOf(message.source)
  if (row.type === 'system/message') {
    message.source = systemSource(log)
    return { fix: 'Give it the source of a system prompt.', reach }
  }
  // DSH asks more of a source that has its own compactor's name.
  const name = (textOf(plugin) || textOf(kind) || 'unknown').replace(/^compact$/, 'compaction')
  message.source = pluginSource(log, name)
  return { fix: `Keep the message, as one from the plugin ${name}.`, reach }
}

/** Mends a fault at `path`, which leads through a message that is `depth` members deep. */
function mendMessage(log: Log, row: Row, path: Path, depth: number): Edit {
  const message = recordOf(valueAt(row.data, path.slice(0, depth)))
  const [part, ...within] = path.slice(depth)
  const isThere = valueAt(row.data, path) !== undefined
  if (part === 'id' || part === 'role' || (part === 'content' && !within.length)) {
    const content = [textBlock(textOf(message.content) || JSON.stringify(message.content ?? ''))]
    message[part] = { id: `repaired-message-${row.id}-${path[1]?.toString()}`, role: 'user', content }[part]
    return { fix: `Correct its ${part}.`, reach: depth + 1 }
  }
  if (part === 'source') {
    const isEssential = !within.length || within[0] === 'kind' || within[0] === 'plugin'
    if (isThere && !isEssential) return remove(row, path)
    // A form can be given up, along with what it calls for.
    const source = recordOf(message.source)
    const hasOwnForm = !isEssential && source.kind === 'plugin' && source.form !== undefined
    return hasOwnForm ? remove(row, [...path.slice(0, depth + 1), 'form']) : replaceSource(log, row, message, depth + 1)
  }
  if (part !== 'content') return remove(row, path)
  const isWrapped = row.type === 'tool/result' && log.version < 4
  const blockDepth = depth + (isWrapped ? 4 : 2)
  const [member] = path.slice(blockDepth)
  const isSpare =
    isThere &&
    (path.length < blockDepth || (member !== undefined && !['type', 'text', 'attachment'].includes(String(member))))
  const isInAttachment =
    isThere && member === 'attachment' && path.length > blockDepth + 1 && !ATTACHMENT.test(String(path.at(-1)))
  return isSpare || isInAttachment ? remove(row, path) : replaceBlock(row, path.slice(0, blockDepth))
}

/** Without one of these an attachment is of no use, so its block is kept as text. */
const ATTACHMENT = /^(?:attachmentId|mediaType|bytes|width|height)$/

function descriptor(log: Log, row: Row): Edit {
  if (!log.loader.format) {
    const fix = `DSH ${log.loader.release} needs it as it is. After the upgrade, repair mends it.`
    return { fix, beyond: 'repair', reach: 0 }
  }
  // The first version had no mode, since every subagent could be continued.
  if (row.data.version === 1) row.data.mode ??= 'continuable'
  row.data.version = DESCRIPTOR_VERSION
  return { fix: `Make it version ${DESCRIPTOR_VERSION}, which has the same members.`, reach: 0 }
}

function mendMember(log: Log, row: Row, path: Path): Edit {
  const { type, data } = row
  const messages = new Set(messagesIn(row).filter(isRecord))
  const depth = path.findIndex((_, at) => messages.has(recordOf(valueAt(data, path.slice(0, at)))))
  if (depth >= 0) return mendMessage(log, row, path, depth)
  if (type === 'subagent/descriptor' && (data.version === 1 || data.version === 2)) return descriptor(log, row)
  if (
    type === 'developer/message' &&
    blocksIn(row).some((block) => block.type === 'tool-addition') &&
    path[0] === 'headerSeq'
  ) {
    const added = blocksIn(row).findIndex((block) => block.type === 'tool-addition')
    return replaceBlock(row, ['message', 'content', added])
  }
  if (
    path[0] === 'reason' &&
    (type === 'request/header' || type === 'turn/end') &&
    (path.length < 2 || valueAt(data, path) === undefined)
  ) {
    data.reason = type === 'turn/end' ? { kind: 'interrupted' } : 'change'
    return { fix: `Give it the reason ${type === 'turn/end' ? 'interrupted' : 'change'}.`, reach: 1 }
  }
  // A member that is needed cannot be made up, so what needs it goes. A subagent is never left with fewer limits.
  const faulty = valueAt(data, path) === undefined ? path.slice(0, -1) : path
  const isLimit = type === 'subagent/descriptor' && path[0] === 'toolFilter'
  if (faulty.length && !isLimit) return remove(row, faulty)
  if (isMessage(row)) return { fix: 'No repair for this is known.', beyond: 'log', reach: 0 }
  return { ...leaveOut(row), reach: 0 }
}

export const payload: Mend = function* (log, objections) {
  for (const [row, own] of Map.groupBy(objections, (objection) => objection.row)) {
    const replaced: Path[] = []
    const changes: [Objection, Change][] = []
    // From the last, so that taking out a block does not move those that are still to come.
    for (const objection of row ? own.toReversed() : []) {
      const { path = [] } = objection
      if (!row || replaced.some((start) => start.every((key, at) => key === path[at]))) continue
      const { reach, ...change } = mendMember(log, row, path)
      replaced.push(path.slice(0, reach))
      changes.unshift([objection, change])
    }
    yield* changes
  }
}
