import type { ContextPart, RunPerf } from '@dsh-debugger/protocol/sessions'
import type { Message } from '@dsh-debugger/session-log'
import { requestAt, type Request } from '../fold/requests.ts'
import type { Trajectory } from '../fold/trajectory.ts'

export const CHARS_PER_TOKEN = 4

export function lengthOf({ text, reasoning = '', toolCalls }: Message): number {
  return (toolCalls ?? []).reduce(
    (sum, call) => sum + call.name.length + call.arguments.length,
    text.length + reasoning.length,
  )
}

function kindOf({ role, source }: Message): ContextPart['kind'] {
  if (role === 'tool') return 'tool-results'
  return role === 'system' || role === 'assistant' ? role : source === 'user' ? 'user' : 'injected'
}

export function contextParts({ step, entries }: Request, toolOf: (seq: number) => string | undefined): ContextPart[] {
  const parts = new Map<string, ContextPart>()
  const count = (kind: ContextPart['kind'], name: string | null, chars: number): void => {
    const key = `${kind} ${name}`
    const part = parts.get(key)
    if (part) part.chars += chars
    else if (chars) parts.set(key, { kind, name, chars, tokens: null })
  }
  count('system', null, step.header?.system?.length ?? 0)
  count('tool-definitions', null, step.header?.tools.length ? JSON.stringify(step.header.tools).length : 0)
  for (const { seq, message } of entries) {
    const kind = kindOf(message)
    const name = kind === 'tool-results' ? toolOf(seq) : kind === 'injected' ? message.source : undefined
    count(kind, name ?? null, lengthOf(message))
  }
  return [...parts.values()].sort((a, b) => b.chars - a.chars)
}

/** Of the last request that was billed, or failing that the last one. */
export function contextOf(trajectory: Trajectory): RunPerf['context'] {
  const { steps, calls, contextWindow = null } = trajectory
  const step = steps.findLast(({ row }) => row.contextTokens) ?? steps.at(-1)
  const request = step && requestAt(trajectory, step.row.stepIndex)
  if (!request) return null
  const { stepIndex, contextTokens: tokens = null } = request.step.row
  const parts = contextParts(request, (seq) => calls.answeredBy(seq)?.row.name)
  const whole = parts.reduce((sum, { chars }) => sum + chars, 0)
  if (tokens !== null) for (const part of parts) part.tokens = Math.round((tokens * part.chars) / whole)
  return { stepIndex, tokens, window: contextWindow, parts }
}
