import type { RequestChange } from '@dsh-debugger/protocol/sessions'
import type { Message, RequestHeader, ToolDefinition } from '@dsh-debugger/session-log'
import { firstDifference } from '../first-difference.ts'
import type { Entry } from '../fold/model.ts'
import type { Request } from '../fold/requests.ts'

const COMPACTION_SOURCE = /compact/
const UNKNOWN = { subject: null, owner: null }

/** A message as lines, so that two can be compared. */
export function messageText({ text, reasoning, toolCalls = [] }: Message): string {
  return [reasoning, text, ...toolCalls.map(({ name, arguments: raw }) => `${name}(${raw})`)].filter(Boolean).join('\n')
}

function toolText({ name, description = '', parameters }: ToolDefinition): string {
  return `${name}\n${description}\n${JSON.stringify(parameters, null, 1)}`
}

function modelChange({ config: a }: RequestHeader, { config: b }: RequestHeader): RequestChange | undefined {
  const [before, after] = [a, b].map(({ provider, model }) => [provider, model].filter(Boolean).join('/'))
  return before === after
    ? undefined
    : { part: 'model', cause: 'model-changed', ...UNKNOWN, ...firstDifference(before, after) }
}

export function promptChange(
  before?: string,
  after?: string,
  subject: string | null = null,
): RequestChange | undefined {
  if (before === after) return undefined
  return { part: 'system', cause: 'prompt-changed', subject, owner: null, ...firstDifference(before, after) }
}

function toolsChange({ tools: a }: RequestHeader, { tools: b }: RequestHeader): RequestChange | undefined {
  if (a === b || JSON.stringify(a) === JSON.stringify(b)) return undefined
  const [before = [], after = []] = [a, b].map((tools) => tools.map(toolText))
  const differing = before.findIndex((text, index) => text !== after[index])
  const at = differing < 0 ? before.length : differing
  const isReordered = before.toSorted().join() === after.toSorted().join()
  // Where a tool was taken out, its successor now stands in its place but is not the cause.
  const wasRemoved = a[at] !== undefined && !b.some(({ name }) => name === a[at]?.name)
  const subject = (wasRemoved ? a[at] : b[at])?.name ?? null
  const cause = isReordered ? 'tools-reordered' : 'tools-changed'
  return { part: 'tools', cause, subject, owner: null, ...firstDifference(before[at], after[at]) }
}

export function headerChanges(before?: RequestHeader, after?: RequestHeader): RequestChange[] {
  if (!before || !after || before === after) return []
  return [modelChange(before, after), promptChange(before.system, after.system), toolsChange(before, after)].filter(
    (change) => change !== undefined,
  )
}

function changedSection(before: Message | undefined, after: Message | undefined): string | null {
  const [old = [], now = []] = [before?.sections, after?.sections]
  const differs = (sections: typeof old, others: typeof old): string | undefined =>
    sections.find(({ name, text }) => others.find((other) => other.name === name)?.text !== text)?.name
  return differs(now, old) ?? differs(old, now) ?? null
}

function messageChange(before: Entry | undefined, after: Entry | undefined, replacement?: Entry): RequestChange {
  const [old, now] = [before, after].map((entry) => entry && messageText(entry.message))
  const { role, source = '', callId } = (replacement ?? after ?? before)?.message ?? {}
  const section = changedSection(before?.message, after?.message)
  if (role === 'system')
    return { part: 'system', cause: 'prompt-changed', subject: section, owner: null, ...firstDifference(old, now) }
  const cause = role === 'tool' ? 'pruning' : COMPACTION_SOURCE.test(source) ? 'compaction' : 'history-edited'
  const owner = ['user', 'model', 'tool'].includes(source) ? null : source
  const subject = section ?? (callId ? `result of ${callId}` : `seq ${(before ?? after)?.seq}`)
  return { part: 'messages', cause, subject, owner, ...firstDifference(old, now) }
}

const isSent = ({ message }: Entry): boolean => !message.isEmpty
const isSame = (a: Entry, b: Entry | undefined): boolean =>
  a === b || (a.message.role === b?.message.role && messageText(a.message) === messageText(b.message))

/** The parts of a request that do not extend the one before, whose header is given. */
export function requestChanges(previous: RequestHeader | undefined, request: Request): RequestChange[] {
  const changes = headerChanges(previous, request.step.header)
  if (!request.dropped.length) return changes
  const before = request.dropped.filter(isSent)
  const after = request.entries.slice(request.kept).filter(isSent)
  const at = before.findIndex((entry, index) => !isSame(entry, after[index]))
  if (at < 0) return changes
  // A summary may read just like the one that it replaces, and the difference then shows only after it.
  const replacement = after.slice(0, at + 1).findLast(({ replaces }) => replaces)
  return [...changes, messageChange(before[at], after[at], replacement)]
}
