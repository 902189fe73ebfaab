/** What a replay drives beyond DSH's public services. `adapterStream`, `dispatchToolBody` and `markCanonical` are private. */
import type { Agent } from '../dsh/agents.ts'

export interface DshMessage {
  source?: { kind?: string; plugin?: string }
  content?: { text?: string }[]
}

export interface DshAgent extends Agent {
  send(message: DshMessage, target: string, wakeup: boolean): void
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
