/** DSH's sessions and agents, as far as every release agrees on them. The rest is in the adapters. */
import type { Context } from '@deepseek-ai/cordis'
import type { Header, LogEvent, Message, Selection } from '@dsh-debugger/session-log/seeds'

export interface Session {
  id: string
  header: Header
  /** How many events it has. */
  seq: number
  append(type: string, data: unknown): unknown
}

export interface SessionStore {
  get(id: string): Session | undefined
  /** Makes a session that no store holds, and that nobody hears of. */
  prepare(id: string): Session
  flush(session: Session): Promise<unknown>
}

export interface Persistence {
  locate?(header: Pick<Header, 'id' | 'cwd'>): { path: string } | undefined
}

export interface Agent {
  id: string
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

/** The options of `agents.create` that say what a session inherits. */
export interface Seeding {
  seed?: LogEvent[]
  inheritedEventCount?: number
  meta: object
}

export interface Agents {
  get(id: string): Agent | undefined
  /** The agent whose turn the present call comes from. */
  currentInitiator?(): Agent | undefined
  create(
    options: Seeding & { sessionId: string; agentOptions: Selection; setup(ctx: Context): Promise<void> },
  ): Promise<AgentHandle>
}

export interface Presets {
  /** `path` and `trust` are there up to 0.1.5. */
  list(): Promise<{ id: string; broken?: string; path?: string; trust?: string }[]>
  readonly defaultId?: string
  /** Mounts a preset for no agent in particular, up to 0.1.5. */
  standingKeyFor?(id: string): Promise<unknown>
  resolve(id?: string): Promise<{ id: string }>
  mount(ctx: Context, id: string): Promise<unknown>
  serviceFor(agent: Agent, name: string): { sandboxMode?: string } | undefined
}
