/** The parts of the pinned DSH that holds, forks and reruns use. */
import type { Context } from '@deepseek-ai/cordis'

export interface Block {
  type: string
  id?: string
  text?: string
  isError?: boolean
  content?: Block[]
}

export interface Message {
  id: string
  role: string
  source: { kind: string; plugin?: string; callId?: string }
  content: Block[]
}

export interface Selection {
  provider: string
  model: string
}

interface Position {
  turn: number
  step: number
}

interface EventData {
  'turn/start': { turn: number }
  'turn/end': { turn: number; reason: { kind: string; error?: { message: string } } }
  'step/start': Position
  'step/end': Position
  'user/message': Message
  'assistant/message': Position & { message: Message }
  'tool/call': Position & { callId: string; name: string; arguments: string }
  'tool/result': Position & { message: Message; error?: { code?: string } }
  'request/header': { header: { config: Selection; tools?: { name: string }[] } }
  'agent/inbox/spliced': { inserted?: Message[] }
  'agent-preset/selected': { agentPreset: string }
  'sandbox/mode': { mode: string }
}

export interface LogEvent<Data = unknown> {
  type: string
  seq: number
  time: number
  data: Data
  surfaceOp?: unknown
}

export type EventOf<Type extends keyof EventData> = LogEvent<EventData[Type]>

export function is<Type extends keyof EventData>(type: Type): (event: LogEvent) => event is EventOf<Type> {
  return (event): event is EventOf<Type> => event.type === type
}

export interface Header {
  id: string
  cwd?: string
  agentPreset?: string
}

export interface Log {
  header: Header
  events: readonly LogEvent[]
}

export interface Session extends Log {
  id: string
  append(type: string, data: object): unknown
}

export interface Agent {
  ctx: Context
  session: Session
  status: 'running' | 'idle'
  inject(message: Message): void
  followup(message: Message): void
  cancel(cause: { kind: 'disposed' | 'user' }, options: { keepInbox: boolean }): void
  whenIdle(): Promise<void>
}

export interface AgentHandle {
  agent: Agent
  dispose(): Promise<void>
}

export interface Agents {
  get(id: string): Agent | undefined
  create(options: {
    sessionId: string
    seed?: LogEvent[]
    meta: object
    agentOptions: Selection
    setup(ctx: Context): Promise<void>
  }): Promise<AgentHandle>
}

export interface Presets {
  resolve(id?: string): Promise<{ id: string }>
  mount(ctx: Context, id: string): Promise<unknown>
  serviceFor(agent: Agent, name: string): { sandboxMode?: string } | undefined
}

export interface Persistence {
  list(): Promise<Header[]>
  /** Unlike `load`, it leaves the file as it is. */
  inspect(id: string): Promise<{ meta: Header; events: LogEvent[] }>
  locate?(header: Header): { path: string } | undefined
}

export interface Execution {
  agent?: Agent
  callId: string
  name: string
  arguments: unknown
  signal: AbortSignal
}

export interface ExecutionResult {
  isError: boolean
  content: Block[]
  error?: { info?: { code?: string } }
}

export function textOf(content: Block[] = []): string {
  return content.map((block) => block.text ?? (block.content ? textOf(block.content) : `[${block.type}]`)).join('\n')
}

export function outcomeOf({ isError, content, error }: ExecutionResult): {
  isError: boolean
  code?: string
  text: string
} {
  return { isError, code: error?.info?.code, text: textOf(content) }
}
