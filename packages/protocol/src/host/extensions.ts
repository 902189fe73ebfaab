/** What the host lets a plugin add to its chat and its web server. Each `register` returns what undoes it. */

export interface SlashCommand {
  name: string
  description: string
  /** What may follow the name. */
  hint?: string
  /** Resolves to the text that the user reads. DSH keeps that in the session's log; the model never sees it. */
  run(input: string, sessionId: string, signal: AbortSignal): Promise<string>
}

export interface CommandsService {
  register(command: SlashCommand): () => void
}

/** A pure fold of a session's stored events. Its state is JSON, which DSH caches under `stateVersion`. */
export interface SessionProjection<State> {
  key: string
  stateVersion: number
  init(): State
  /** Returns the same state for an event that changes nothing. */
  apply(state: State, event: unknown): State
  view(state: State): unknown
  /** With this, events wait until the state is stored or its view, which must be an object, is read. */
  batch?: {
    /** The same as `apply` for each in turn. */
    apply(state: State, events: unknown[]): State
    /** Whether pages should be sent the view after this event. */
    shows(event: unknown): boolean
  }
}

export interface ProjectionsService {
  register<State>(projection: SessionProjection<State>): () => void
}

export interface JsonRoute {
  path: string
  /** Answers a POST from loopback, and from no foreign page. */
  handle(body: unknown, signal: AbortSignal): Promise<{ status: number; body: unknown }>
  /** The body of any other answer. */
  refusal(status: number, message: string): unknown
}

export interface RoutesService {
  register(route: JsonRoute): () => void
  /** An RPC channel as DSH's page calls one. Its callers get the bare value, and a rejection as an error of DSH's. */
  serveChannel(channel: string, handler: (name: string, signal: AbortSignal) => Promise<unknown>): () => void
}
