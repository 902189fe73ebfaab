/** Records as a running host holds them: valid, in its own format, and never packed. */

export interface Block {
  type: string
  id?: string
  name?: string
  arguments?: string
  text?: string
  isError?: boolean
  content?: Block[]
}

export interface Message {
  id: string
  role: string
  source: { kind: string; plugin?: string; callId?: string }
  content: Block[]
  isError?: boolean
}

export interface Selection {
  provider: string
  model: string
}

export interface Position {
  turn: number
  step: number
}

interface EventData {
  'turn/start': { turn: number }
  'turn/end': { turn: number; reason: { kind: string; error?: { message: string } } }
  'step/start': Position
  'step/end': Position
  'system/message': Position & { message: Message }
  'user/message': Message
  'assistant/message': Position & { message: Message }
  'tool/call': Position & { callId: string; name: string; arguments: string }
  'tool/result': Position & { message: Message; error?: { code?: string } }
  'request/header': { header: { config: Selection; system?: string; tools?: { name: string }[] } }
  'agent/inbox/spliced': { target: string; removedCount?: number; inserted?: Message[] }
  'agent-preset/selected': { agentPreset: string }
  'sandbox/mode': { mode: string }
  'working-directory/change': { cwd: string }
}

export interface LogEvent<Data = unknown> {
  type: string
  seq: number
  time: number
  data: Data
  surfaceOp?: unknown
  sourceEventSeqs?: number[]
}

/** A record that has no place in a log yet. */
export type Draft = Omit<LogEvent, 'seq' | 'time'>

export type EventOf<Type extends keyof EventData> = LogEvent<EventData[Type]>

export function is<Type extends keyof EventData>(type: Type): (event: LogEvent) => event is EventOf<Type> {
  return (event): event is EventOf<Type> => event.type === type
}

export interface Header {
  id: string
  /** The log's format. */
  version: number
  cwd?: string
  agentPreset?: string
  parentSession?: string
  origin?: string
}

export interface Log {
  header: Header
  events: readonly LogEvent[]
}

export function textOf(content: Block[] = []): string {
  return content.map((block) => block.text ?? (block.content ? textOf(block.content) : `[${block.type}]`)).join('\n')
}
