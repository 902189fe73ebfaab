/** The parts of the pinned DSH that a replay drives. `adapterStream`, `dispatchToolBody` and `markCanonical` are private. */
import type { Context } from '@deepseek-ai/cordis'

export interface DshMessage {
  source?: { kind?: string; plugin?: string }
  content?: { text?: string }[]
}

export interface DshAgent {
  ctx: Context
  session: { id: string; header: { parentSession?: string }; append(type: string, data: object): unknown }
  send(message: DshMessage, target: string, wakeup: boolean): void
  cancel(cause: { kind: 'user' }, options?: { keepInbox: boolean }): void
  whenIdle(): Promise<void>
}

export interface DshAgents {
  create(options: {
    sessionId: string
    seed?: object[]
    meta: object
    agentOptions: object
    setup(ctx: Context): Promise<void>
  }): Promise<{ agent: DshAgent }>
}

export interface ModelRequest {
  sessionId?: string
  purpose?: string
}

export interface DshLlm {
  adapterStream(request: ModelRequest): AsyncIterable<object>
}

export interface ToolExecution {
  agent?: DshAgent
  callId: string
  name: string
}

export interface DshTools {
  dispatchToolBody(execution: ToolExecution): Promise<object>
  markCanonical(execution: ToolExecution, result: object): object
}
