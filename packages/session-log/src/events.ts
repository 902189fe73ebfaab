/** The one event model that every log format, and a live session, is read into. */

export interface RunHeader {
  id: string
  /** The log's format version. */
  version: number
  createdAt: number
  cwd?: string
  parentSession?: string
  /** Events before this seq were copied from the parent. */
  seedLength?: number
}

export interface Failure {
  code: string
  message: string
}

/** `input` is the whole prompt. `cacheRead` is part of it, and absent where the provider did not say. */
export interface Usage {
  input: number
  output: number
  cacheRead?: number
}

export type EventBody =
  | { kind: 'turn-start'; turn: number }
  | { kind: 'turn-end'; reason: string; failure?: Failure }
  | { kind: 'step-start'; turn: number; step: number }
  | { kind: 'step-end' }
  /** What the user typed; in a subagent's session, what its parent asked. */
  | { kind: 'prompt'; text: string }
  /** One request to the model, whether or not it ended in a reply. */
  | { kind: 'attempt'; finish?: string; failure?: Failure; usage?: Usage; firstTokenAt?: number }
  /** The message that the last attempt produced. Its `usage`, if any, replaces that attempt's. */
  | { kind: 'reply'; text: string; reasoning: string; interrupted: boolean; usage?: Usage }
  | { kind: 'retry' }
  | { kind: 'tool-call'; turn: number; step: number; callId: string; name: string; arguments: string }
  | { kind: 'tool-result'; callId: string; isError: boolean; code?: string; text: string }
  | { kind: 'compaction'; usage?: Usage }

export type RunEvent = EventBody & { seq: number; time?: number }

/** Takes the events of one run, in order. */
export interface EventSink {
  push(event: RunEvent): void
}
