import { DebuggerError } from '@dsh-debugger/protocol'
import type { SourceSession } from '@dsh-debugger/protocol/host'
import { isErrorResult, resultMessage } from './messages.ts'
import { is, textOf, type EventOf, type Log, type LogEvent } from './records.ts'

/** There is a second result where the host has pruned the first. */
export function findCall(
  events: readonly LogEvent[],
  seq: number,
): { call: EventOf<'tool/call'>; results: EventOf<'tool/result'>[] } {
  const call = events.filter(is('tool/call')).find((event) => event.seq === seq)
  if (!call) {
    throw new DebuggerError(
      'invalid-arguments',
      `The model made no tool call at seq ${seq}. "show" lists each call's seq.`,
    )
  }
  const { turn, step, callId } = call.data
  const results = events
    .filter(is('tool/result'))
    .filter(({ data }) => data.turn === turn && data.step === step && data.message.source.callId === callId)
  return { call, results }
}

function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

export function callAt(events: readonly LogEvent[], seq: number): ReturnType<SourceSession['callAt']> {
  const { call, results } = findCall(events, seq)
  const result = results[0]?.data
  return {
    call: { callId: call.data.callId, name: call.data.name, args: parseOrKeep(call.data.arguments) },
    outcome: result && {
      isError: isErrorResult(result.message),
      code: result.error?.code,
      text: textOf(result.message.content),
    },
  }
}

/** The events, with this text as the call's successful result. */
export function withResult({ header, events }: Log, callSeq: number, text: string): LogEvent[] {
  const { call, results } = findCall(events, callSeq)
  const edited = new Map<LogEvent, LogEvent>(
    results.map((event) => {
      // The error and the card that DSH draws both describe the old result, so they are left behind.
      const { turn, step, message } = event.data
      const succeeded = { ...resultMessage(header.version, call.data.callId, text, false), id: message.id }
      return [event, { ...event, data: { turn, step, message: succeeded } }]
    }),
  )
  return events.map((event) => edited.get(event) ?? event)
}
