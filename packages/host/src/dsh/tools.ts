/** DSH's tools, and the ways in which they reach the user. */
import type { ToolOutcome } from '@dsh-debugger/protocol/host'
import { textOf, type Block } from '@dsh-debugger/session-log/seeds'
import type { Agent, Session } from './agents.ts'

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

export interface ToolSchema {
  name: string
  description: string
  parameters: unknown
}

export interface ToolDefinition extends ToolSchema {
  output: {
    schema: object
    render(input: unknown, value: string): { type: 'text'; text: string }[]
    presentationMeta?(input: unknown, value: string): unknown
  }
  execute(input: unknown, execution: Execution): Promise<string>
}

export interface Tools {
  register(tool: ToolDefinition): () => void
  schemas(agent?: unknown): ToolSchema[]
  execute(execution: Execution): Promise<ExecutionResult>
}

export interface Approval {
  request(request: {
    agent: Agent
    toolName: string
    callId: string
    reason: string
    signal: AbortSignal
  }): Promise<string>
}

export interface Questions {
  ask(request: {
    questions: { id: string; question: string; options: { label: string }[] }[]
    agent: Agent
    signal: AbortSignal
  }): Promise<{ answers: { selected: string[]; custom?: string }[] }>
}

export interface Confined {
  argv: string[]
}

export interface SandboxRunner {
  /** 0.1.0 answers at once, and later releases with a promise. */
  confine(
    argv: string[],
    policy: { mode: string; workspaceRoot: string; sessionId?: string },
  ): Confined | Promise<Confined>
}

export interface SandboxPolicy {
  resolve(request: { session: Session }): { mode: string; workspaceRoot: string }
}

export function outcomeOf({ isError, content, error }: ExecutionResult): ToolOutcome {
  return { isError, code: error?.info?.code, text: textOf(content) }
}
