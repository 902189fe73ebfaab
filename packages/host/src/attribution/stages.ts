/** The dispatches of the agent loop, and how to tell what a listener did to each. */
import type { Block } from '@dsh-debugger/session-log/seeds'

interface Agent {
  session: { id: string }
}

/** The fields that we read of any dispatch's arguments or result. */
export interface Payload {
  agent?: Agent
  id?: string
  sessionId?: string
  callId?: string
  name?: string
  kind?: string
  reason?: string
  feedback?: Block[]
  sections?: { name: string; text: string; interpolate?: boolean }[]
  contexts?: { name: string; text: string }[]
  tools?: { name: string }[]
  variables?: object
  messages?: unknown
  arguments?: unknown
  content?: unknown
  isError?: boolean
}

/** A value as named parts, so that a change can be named. */
export type Parts = Map<string, string>

export interface Stage {
  sessionOf(args: Payload[]): string | undefined
  /** It comes before the `step/start` of the step that it belongs to. */
  isBeforeStep?: boolean
  /** The turn goes on without waiting for its listeners. */
  isAside?: boolean
  /** What a listener may change in place before it calls `next()`. */
  input?(args: Payload[]): Parts
  /** What it may change on the way back. */
  output?(result: Payload | undefined): Parts
  /** The length of the call's result as an answer leaves it, or with none as it came in. */
  lengthOf?(answer: Payload | undefined, args: Payload[]): number | undefined
  /** What the dispatch gives with no listener, where that is known. */
  plain?(args: Payload[]): Payload
}

const partsOf = (value: object | undefined): Parts =>
  new Map(Object.entries(value ?? {}).map(([name, part]) => [name, JSON.stringify(part) ?? '']))

function assemblyParts(assembly: Payload | undefined): Parts {
  const { sections = [], contexts = [], tools = [], variables } = assembly ?? {}
  const names = (items: { name: string }[]): string => items.map(({ name }) => name).join()
  return new Map([
    ...sections.map(({ name, text }): [string, string] => [`section ${name}`, text]),
    ...contexts.map(({ name, text }): [string, string] => [`context ${name}`, text]),
    ...tools.map((tool): [string, string] => [`tool ${tool.name}`, JSON.stringify(tool)]),
    ['order', names([...sections, ...tools])],
    ['variables', JSON.stringify(variables)],
  ])
}

const lengthOf = (content: unknown): number | undefined =>
  Array.isArray(content) ? content.reduce((sum, block) => sum + (block?.text?.length ?? 0), 0) : undefined

const ofAgent = ([payload]: Payload[]): string | undefined => payload?.agent?.session?.id
const callParts = ([call]: Payload[]): Parts => partsOf({ arguments: call?.arguments })

export const STAGES = new Map<string, Stage>([
  [
    'system-prompt/assemble',
    {
      sessionOf: (args) => ofAgent(args.slice(1)),
      isBeforeStep: true,
      input: ([assembly]) => assemblyParts(assembly),
      output: assemblyParts,
      plain: ([assembly = {}]) => assembly,
    },
  ],
  [
    'agent/pre-step',
    {
      sessionOf: ofAgent,
      isBeforeStep: true,
      input: ([step]) => partsOf({ messages: step?.messages }),
      output: partsOf,
      plain: ([step]) => ({ kind: 'enter', messages: step?.messages }),
    },
  ],
  ['agent/request', { sessionOf: ofAgent, output: partsOf }],
  ['llm/stream', { sessionOf: ([request]) => request?.sessionId, isAside: true }],
  ['agent/request-error', { sessionOf: ofAgent }],
  ['agent/turn-stopping', { sessionOf: ofAgent }],
  ['tools/pre-execute', { sessionOf: ofAgent, input: callParts, output: partsOf, plain: () => ({ kind: 'allow' }) }],
  [
    'tools/execute',
    {
      sessionOf: ofAgent,
      input: callParts,
      output: (result) => partsOf({ result: [result?.isError, result?.content] }),
      lengthOf: (result) => lengthOf(result?.content),
    },
  ],
  [
    'tools/post-execute',
    {
      sessionOf: ofAgent,
      output: partsOf,
      plain: () => ({ kind: 'accept' }),
      lengthOf: (decision, [, result]) => lengthOf(decision?.content ?? result?.content),
    },
  ],
  ['tools/result', { sessionOf: ofAgent, isAside: true }],
  ['session/event', { sessionOf: ([session]) => session?.id, isAside: true }],
])

/** Any other event, of which only an error is of interest. */
export const OTHER_STAGE: Stage = { sessionOf: ofAgent, isAside: true }

export const REFUSALS = new Set(['deny', 'reject', 'block'])

/** The names of the parts that differ. */
export function changedParts(before: Parts | undefined, after: Parts | undefined): string[] {
  if (!before || !after) return []
  const changed = [...new Set([...after.keys(), ...before.keys()])].filter(
    (name) => before.get(name) !== after.get(name),
  )
  return changed.length > 1 ? changed.filter((name) => name !== 'order') : changed
}
