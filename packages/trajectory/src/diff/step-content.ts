import { STEP_PARTS } from '@dsh-debugger/protocol/sessions'
import { tellsTheTime } from '@dsh-debugger/session-log'
import type { Call, Step } from '../fold/model.ts'
import { parseArguments } from '../fold/tool-rows.ts'
import type { Run } from '../run.ts'

export interface CallContent {
  call: Call
  name: string
  /** With its keys in order and no spacing, so that only a change of meaning is one. */
  arguments: string
  result: string
}

/** A step without its ids, times and tokens, which differ between any two runs. */
export interface StepContent {
  parts: Record<(typeof STEP_PARTS)[number], string>
  calls: CallContent[]
  /** What the user asked, in a step that begins with it. */
  prompt?: string
  whole: string
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** Two runs of one task in different folders should not differ in every path. */
export function workspaceMask({ header: { cwd } }: Run, other: Run): (text: string) => string {
  const isWorthMasking = cwd !== undefined && cwd.length > 1 && cwd !== other.header.cwd
  if (!isWorthMasking) return (text) => text
  // `/app` is not in `/app2` or `/x/app`.
  const folder = new RegExp(
    `(?:(?<![\\w.-])|(?<=\\\\n))${cwd.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\\w-]|\\.\\w)`,
    'g',
  )
  return (text) => text.replace(folder, '<workspace>')
}

export function contentOf({ row, inputs, reply, calls: made }: Step, mask: (text: string) => string): StepContent {
  const calls = made.map((call) => ({
    call,
    name: call.row.name,
    arguments: mask(JSON.stringify(parseArguments(call.arguments), sortKeys)),
    result: call.result ? mask((call.result.isError ? '[error] ' : '') + call.result.text) : '[no result]',
  }))
  const said = inputs.filter(({ message }) => !tellsTheTime(message.source))
  const parts = {
    input: mask(said.map(({ message }) => message.text).join('\n')),
    reply: mask(reply?.text ?? ''),
    calls: calls.map((call) => `${call.name} ${call.arguments}`).join('\n'),
    results: calls.map(({ result }) => result).join('\n'),
    status: row.errorCode ? `${row.status} ${row.errorCode}` : row.status,
  }
  const prompt = inputs.find(({ message }) => message.source === 'user')?.message.text
  return { parts, calls, prompt, whole: STEP_PARTS.map((part) => parts[part]).join('\0') }
}
