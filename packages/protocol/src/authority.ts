/** What an operation exposes or changes, from least to most. */
export const AUTHORITIES = ['metadata', 'content', 'experiment', 'intervene', 'execute'] as const
export type Authority = (typeof AUTHORITIES)[number]

/** Puts a question to the user. `via` names the channel, for the record. Without `choice`, they chose nothing. */
export type AskUser = (
  question: string,
  choices: string[],
  signal: AbortSignal,
) => Promise<{ choice?: string; note?: string; via: string }>

/** The folder that an agent's session works in, and whether it may change files there. */
export interface Sandbox {
  root: string
  writable: boolean
}

/** Who is calling. A surface states this and nothing else; the registry decides what follows from it. */
export type Caller = Who & {
  /** Whether secrets are masked in what it gets. They are, unless it is a person. */
  redact?: boolean
}

type Who =
  /** The DSH web UI, or the CLI working on files. */
  | { kind: 'human'; ask?: AskUser }
  /** An MCP client, the CLI on a live host included. With `whole`, it is a program that takes an answer of any size. */
  | { kind: 'mcp'; whole?: boolean }
  /** DSH's own agent. `approve` asks the user about this one call; without it, a call that needs approval fails. */
  | {
      kind: 'agent'
      sessionId?: string
      approve?: (reason: string) => Promise<boolean>
      ask?: AskUser
      sandbox?: () => Sandbox | undefined
    }

/** The config keys that open a level to a caller who is not a person. */
export type GrantKey =
  | 'mcp.sessions.enabled'
  | 'mcp.experiments'
  | 'mcp.experiments.enabled'
  | 'mcp.interventions.enabled'
  | 'enableModelTools'
  | 'probes.enabled'
  | 'dynamicPlugins.enabled'

export type Grants = Partial<Record<GrantKey, boolean>>
