/** Who puts messages before the model. Each has one name here, whatever a format calls it. */

/** Format 4 renamed these. */
const RENAMED = new Map([
  ['compact-checkpoint', 'compact'],
  ['compact-basic', 'dsh-compaction-basic'],
  ['ptc-mode', 'tools-code-mode'],
  ['tools-ptc', 'tools-code-mode'],
  ['system-prompt', '@deepseek-ai/dsh-system-prompt'],
  ['runtime-context', '@deepseek-ai/dsh-system-prompt'],
])

export const producerNamed = (name: string): string => RENAMED.get(name) ?? name

export interface Sourced {
  source?: { kind?: string; plugin?: string }
}

export function producerOf({ source }: Sourced, fallback = ''): string {
  return producerNamed((source?.kind === 'plugin' ? source.plugin : source?.kind?.replace(/^plugin:/, '')) ?? fallback)
}

const PRODUCERS = {
  /** A person, a timer or a tool's own work gives rise to the message, outside the agent loop. */
  outside: `user subagent-settled subagent-report agent-message coordinator team-message webhook goal schedule tool-jobs
    tool-goal tools-code-mode cordis-host-runner plan-mode user-approval user-question-reply working-directory`,
  /** It tells the time, or of a choice that the user made. No second run has it in the same place. */
  circumstance: 'time-context model-selection',
  /** It holds the runtime context, in named sections that any plugin may add to. */
  context: '@deepseek-ai/dsh-system-prompt',
  /** It passes on what plugins and files provide, inside words of its own. */
  carrier: 'skill-catalog skill-invocation agent-instructions session-reference hooks-codex hooks-claude-code',
  /** Its words are all its own. */
  host: 'compact dsh-compaction-basic repeat-tool-reminder tmux-context tool-cordis tool-registry',
}

export type ProducerKind = keyof typeof PRODUCERS

const KINDS = new Map(
  (['outside', 'circumstance', 'context', 'carrier', 'host'] as const).flatMap((kind) =>
    PRODUCERS[kind].split(/\s+/).map((name) => [name, kind] as const),
  ),
)

/** Undefined for one that is not DSH's. */
export const kindOfProducer = (name: string): ProducerKind | undefined => KINDS.get(name)

export const listsSkills = (name: string): boolean => name === 'skill-catalog'

/** Of a line in that list. */
export const skillOfLine = (line: string): string | undefined => /^- `([^`]+)`: /.exec(line)?.[1]

export const skillLoadedBy = (call: { name: string; args: unknown }): string | undefined =>
  call.name === 'skill' ? String(Object(call.args).name) : undefined

/** The start of the names of an MCP server's tools. */
export const mcpServerOf = (tool: string): string | undefined => /^mcp__.+?(?=__|$)/.exec(tool)?.[0]

export const tellsTheTime = (name: string): boolean => name === 'time-context'

/** A replay runs nothing that would make such a message, and so takes it from the record. */
export function comesFromOutside(message: Sourced): boolean {
  const name = producerOf(message)
  return kindOfProducer(name) === 'outside' || name === 'dsh-debugger'
}
