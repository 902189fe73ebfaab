import type { IncomingMessage } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import type { Log, LogEvent } from '@dsh-debugger/session-log/seeds'
import type { Seeding, Session } from '../dsh/agents.ts'
import type { Shapes } from '../dsh/shapes.ts'

/** A part of an adapter. A feature that uses it is off unless the host has what it `needs`. */
interface Part {
  needs: Shapes
}

export interface SessionsPart {
  /** Whether `eventsOf` works on this session. */
  canRead(session: Session): boolean
  /** From `start` up to, and without, `end`. */
  eventsOf(session: Session, start?: number, end?: number): readonly LogEvent[]
  /** For a new session that inherits these events. */
  seeding(seed: LogEvent[], parentSession: string | undefined): Seeding
}

export interface StorePart extends Part {
  ids(ctx: Context): Promise<string[]>
  /** A saved session in the host's own format. Its file stays as it is. */
  read(ctx: Context, id: string): Promise<Log>
}

export interface ChannelPart extends Part {
  serve(ctx: Context, answer: (name: string, input: unknown, signal: AbortSignal) => Promise<unknown>): () => unknown
}

export interface SignInPart extends Part {
  /** For a route on the web server, which DSH does not guard. */
  admits(ctx: Context, request: IncomingMessage): boolean
}

/** What differs between release lines. Adapters share the parts that have not changed. */
export interface HostAdapter {
  line: string
  /** What an empty session of this line has. The detector takes the adapter with the most that hold. */
  marks: ((session: Session) => boolean)[]
  sessions: SessionsPart
  store: StorePart
  channel: ChannelPart
  signIn: SignInPart
  /** The methods that a replay calls or stands in for, private ones among them. */
  replay: Part
  /** The plugin that registers DSH's own Inspect providers. */
  inspectProviders: string
}

export const defineHostAdapter = (adapter: HostAdapter): HostAdapter => adapter
