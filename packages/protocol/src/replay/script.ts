/** What a replay hands to the host that it boots. Events, messages and chunks are as DSH stores them. */

/** Something that came from outside the agent loop, to be done again at the same point. */
export type Cue =
  | { kind: 'message'; target: string; message: object }
  | { kind: 'event'; type: string; data: object }
  | { kind: 'compact' }

export interface ScriptedAttempt {
  /** The user's choice of model at the time. */
  selection: { provider?: string; model?: string; reasoningEffort?: string }
  chunks: object[]
  /** For the step after this one. */
  cues: Cue[]
}

export interface ScriptedTurn {
  cues: Cue[]
  attempts: ScriptedAttempt[]
}

export interface ScriptedResult {
  callId: string
  isError: boolean
  content: { type: string; text?: string }[]
  error?: { name?: string; code?: string }
  meta?: unknown
  /** The call started a subagent whose log we have. */
  startsSubagent: boolean
}

export interface AgentScript {
  sessionId: string
  parentSession?: string
  agentPreset?: string
  /** What a fork inherited. */
  seed: object[]
  turns: ScriptedTurn[]
  results: ScriptedResult[]
  approvals: [callId: string, outcome: string][]
  /** The chunks of each request for a summary. */
  compactions: object[][]
}

export interface ReplayScript {
  cwd: string
  /** The run, then its subagents. */
  agents: AgentScript[]
}

/** What the host leaves when it is done. `sessions` pairs each recorded id with that of its replay. */
export type ReplayOutcome = { sessions: [string, string][] } | { error: string; isUsersMistake?: boolean }

/** The row that a replay adds to drive its host. */
export const DRIVER_ROW = 'dsh-debugger-replay'

/** Set in a DSH that is booted only to be tried, so that the bundle opens no port there. */
export const TRIAL_VARIABLE = 'DSH_DEBUGGER_TRIAL'

/** Sources of messages that a tool's own work, a person or a timer gives rise to. A replay runs none of those. */
const FROM_OUTSIDE = new Set(
  `user subagent-settled subagent-report agent-message coordinator team-message webhook goal schedule tool-jobs
  tool-goal tools-code-mode cordis-host-runner plan-mode user-approval dsh-debugger`.split(/\s+/),
)

export function comesFromOutside({ source }: { source?: { kind?: string; plugin?: string } }): boolean {
  return FROM_OUTSIDE.has((source?.kind === 'plugin' ? source.plugin : source?.kind) ?? '')
}

/** The chunks of a request that fails. */
export function failedStream(message: string): object[] {
  return [{ type: 'finish', reason: { kind: 'error', failure: { code: 'NOT_RECORDED', message } } }]
}
