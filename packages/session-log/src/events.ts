/** The one event model that every log format, and a live session, is read into. */

export interface RunHeader {
  id: string
  /** The log's format version. */
  version: number
  createdAt: number
  cwd?: string
  parentSession?: string
  /** `subagent` for a child. A fork has a parent and no origin. */
  origin?: string
  agentPreset?: string
  /** Events before this seq were copied from the parent. From format 2, an `inherited-end` event says so instead. */
  seedLength?: number
}

export interface Failure {
  code: string
  message: string
}

/** `input` is the whole prompt. The cache figures are part of it, and absent where the provider did not say. */
export interface Usage {
  input: number
  output: number
  cacheRead?: number
  cacheWrite?: number
}

export interface ToolCall {
  callId: string
  name: string
  /** As the model wrote them, valid JSON or not. */
  arguments: string
}

/** A named part of a prompt. Without `text`, the part has been withdrawn. */
export interface Section {
  name: string
  text?: string
}

/** A block of a message. The nth `tool-call` is the nth of the message's `toolCalls`. */
export type Part =
  | { type: 'text' | 'reasoning'; text: string }
  | { type: 'tool-call' }
  | { type: 'tool-addition'; name: string }
  | { type: 'tool-removal'; name: string }

/** One entry of what the model sees. */
export interface Message {
  role: 'system' | 'developer' | 'user' | 'assistant' | 'tool'
  /** `user` for what a person typed (or a parent asked), `model`, `tool`, or the plugin that put it there. */
  source: string
  text: string
  reasoning?: string
  toolCalls?: ToolCall[]
  /** The call that a tool message answers. */
  callId?: string
  isError?: boolean
  /** How many images or files it has, which the model does not hold. */
  attachments?: number
  sections?: Section[]
  /** A system message that changes only the sections that it names. */
  isPartial?: boolean
  /** An assistant message with no content, which is not sent. */
  isEmpty?: boolean
  /** The trace shows that there was such a message, and not what it said. */
  isUnrecorded?: boolean
  /** Only where its blocks are other than one of reasoning, one of text, and calls. `partsOf` gives them for any. */
  parts?: Part[]
  /** The signature of each block of reasoning, which goes back only to the model that gave it. */
  signed?: { provider?: string; model?: string; signatures: (string | null)[] }
  /** A system message that a migration made of a header's prompt. */
  wasInHeader?: boolean
}

export interface ToolDefinition {
  name: string
  description?: string
  parameters?: unknown
  /** Declared, but not on offer until a message says so. */
  deferLoading?: boolean
}

export interface RequestConfig {
  provider?: string
  model?: string
  reasoningEffort?: string
  temperature?: number
  maxTokens?: number
  stop?: string[]
}

/** All of a request but its messages. From format 3 the system prompt is a message too. */
export interface RequestHeader {
  config: RequestConfig
  system?: string
  tools: ToolDefinition[]
  /** The settings that nobody chose, and the adapter filled in. */
  defaults?: string[]
}

export type EventBody =
  | { kind: 'turn-start'; turn: number }
  | { kind: 'turn-end'; reason: string; failure?: Failure }
  | { kind: 'step-start'; turn: number; step: number }
  | { kind: 'step-end' }
  /** In force until the next. With `startsSeries`, the host no longer tries to extend the request before. */
  | { kind: 'header'; header: RequestHeader; startsSeries?: boolean }
  /** With `takesUpdates`, the model takes a changed system prompt in the history. */
  | { kind: 'context-window'; tokens?: number; takesUpdates?: boolean }
  /** A prompt, a system prompt, or something that a plugin put before the model. */
  | { kind: 'message'; message: Message }
  /** Stands in for the entries from the one with seq `start` to the one with seq `end`. Nothing new happened. */
  | { kind: 'replacement'; message: Message; start: number; end: number }
  /** One request to the model, whether or not it ended in a reply. */
  | { kind: 'attempt'; finish?: string; failure?: Failure; usage?: Usage; firstTokenAt?: number }
  /** The message that the last attempt produced. Its `usage`, if any, replaces that attempt's. `wire` is given where the reply shows it. */
  | {
      kind: 'reply'
      message: Message
      interrupted: boolean
      usage?: Usage
      provider?: string
      model?: string
      wire?: 'chat' | 'messages'
    }
  | { kind: 'retry'; failure?: Failure }
  /** With `parentCallId`, a program that the model wrote made the call, and the model does not see its result. */
  | ({ kind: 'tool-call'; parentCallId?: string } & ToolCall)
  | { kind: 'tool-result'; message: Message; code?: string; exitCode?: number; isNested?: boolean }
  | { kind: 'approval'; callId?: string; outcome: string }
  | { kind: 'compaction-start' }
  /** `shadowedTokens` is how much the summary stands in for. */
  | { kind: 'compaction'; usage?: Usage; shadowedTokens?: number }
  | { kind: 'compaction-end'; error?: string }
  /** The run started a child session. */
  | { kind: 'subagent'; sessionId: string; label?: string }
  | { kind: 'title'; title: string }
  /** Everything before was copied from the parent. */
  | { kind: 'inherited-end' }
  /** Another process took the session up. */
  | { kind: 'resumed' }

/** `seq` is the position in the source file. */
export type RunEvent = EventBody & { seq: number; time?: number }

/** Takes the events of one run, in order. */
export interface EventSink {
  push(event: RunEvent): void
}
