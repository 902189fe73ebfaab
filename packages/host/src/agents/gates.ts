import type { Context } from '@deepseek-ai/cordis'
import { stateOf } from '@dsh-debugger/cordis-internals'
import type { Gate, Gatekeeper } from '@dsh-debugger/protocol/host'
import type { HeldRequest } from '@dsh-debugger/protocol/intervention'
import { hasCallAfter, senderOf, stepsStarted, textOf } from '@dsh-debugger/session-log/seeds'
import type { Message, Selection } from '@dsh-debugger/session-log/seeds'
import { adapterOf } from '../adapters/detect.ts'
import type { Agent, Session } from '../dsh/agents.ts'
import { neededService } from '../dsh/services.ts'
import { outcomeOf, type Execution, type ExecutionResult } from '../dsh/tools.ts'

interface ModelRequest extends Selection {
  sessionId?: string
  purpose?: string
  messages: Message[]
  tools?: unknown[]
  signal?: AbortSignal
}

interface Progress extends Pick<Gate, 'turn' | 'step' | 'stepIndex'> {
  eventsRead: number
  /** The last step whose request came by. Its retries pass freely. */
  requested?: number
}

const MAX_MESSAGES = 20
const MAX_MESSAGE_LENGTH = 2000

const holds = new WeakMap<Session, number>()

/** Undefined unless a breakpoint holds the session. */
export const heldSince = (session: Session): number | undefined => holds.get(session)

function summarize({ provider, model, messages: all, tools = [] }: ModelRequest): HeldRequest {
  // Later releases put the system prompt first among the messages.
  const messages = all[0]?.role === 'system' ? all.slice(1) : all
  const fresh = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1).slice(-MAX_MESSAGES)
  return {
    provider,
    model,
    messageCount: messages.length,
    toolCount: tools.length,
    messages: fresh.map(({ source, content }) => ({
      source: senderOf({ source }) ?? source.kind,
      text: textOf(content).slice(0, MAX_MESSAGE_LENGTH).toWellFormed(),
    })),
  }
}

/**
 * A step is held at `llm/stream`, and not at `agent/pre-step`. By then its prompt is in the log, where no cancel can
 * lose it, and the request is the very one that will be sent.
 */
export function guard(ctx: Context, keeper: Gatekeeper): () => void {
  const agents = neededService(ctx, 'agents')
  const { sessions } = adapterOf(ctx)
  const progress = new WeakMap<Session, Progress>()

  function progressOf(session: Session): Progress {
    const known = progress.get(session) ?? { turn: 0, step: 0, stepIndex: -1, eventsRead: 0 }
    for (const { turn, step } of stepsStarted(sessions.eventsOf(session, known.eventsRead)))
      Object.assign(known, { turn, step, stepIndex: known.stepIndex + 1 })
    known.eventsRead = session.seq
    progress.set(session, known)
    return known
  }

  function hold(agent: Agent, gate: Pick<Gate, 'at' | 'signal'> & Partial<Gate>): ReturnType<Gatekeeper['hold']> {
    const { turn, step, stepIndex, eventsRead } = progressOf(agent.session)
    const held = keeper.hold({ sessionId: agent.session.id, turn, step, stepIndex, seq: eventsRead - 1, ...gate })
    if (held) holds.set(agent.session, Date.now())
    return held?.finally(() => {
      holds.delete(agent.session)
      // A shutdown unloads us too, and must not set off what the user was holding back. Nor may an unload set off the
      // calls that stand in line behind a held one.
      const isLeftUnguarded =
        stateOf(ctx.fiber) !== 'active' && gate.call && hasCallAfter(sessions.eventsOf(agent.session), gate.call.callId)
      if (isLeftUnguarded || stateOf(ctx.root.fiber) !== 'active')
        agent.cancel({ kind: 'disposed' }, { keepInbox: true })
    })
  }

  function beforeRequest(request: ModelRequest, next: () => AsyncIterable<object>): AsyncIterable<object> {
    const { sessionId = '', purpose, signal } = request
    const agent = purpose === undefined && keeper.watches(sessionId) ? agents.get(sessionId) : undefined
    if (agent?.status !== 'running' || !signal) return next()
    const reached = progressOf(agent.session)
    if (reached.requested === reached.stepIndex) return next()
    reached.requested = reached.stepIndex
    return (async function* () {
      await hold(agent, { at: 'step', signal, request: summarize(request) })
      signal.throwIfAborted()
      yield* next()
    })()
  }

  function holdCall(execution: Execution, result?: ExecutionResult): ReturnType<Gatekeeper['hold']> {
    const { agent, callId, name, arguments: args, signal } = execution
    if (!agent || !keeper.watches(agent.session.id)) return undefined
    const call = { callId, name, args }
    return hold(agent, { at: result ? 'result' : 'call', signal, call, outcome: result && outcomeOf(result) })
  }

  function beforeCall(execution: Execution, next: () => Promise<object>): Promise<object> {
    const held = holdCall(execution)
    return held ? held.then((reason) => (reason === undefined ? next() : { kind: 'deny', reason })) : next()
  }

  function afterCall(execution: Execution, result: ExecutionResult, next: () => Promise<object>): Promise<object> {
    return holdCall(execution, result)?.then(() => next()) ?? next()
  }

  function onStatus({ agent, status }: { agent: Agent; status: string }): void {
    if (status === 'idle') keeper.onIdle(agent.session.id)
  }

  // First in line, so that no other listener's timeout runs during a hold.
  const first = { global: true, prepend: true }
  const stops = [
    ctx.events.on('llm/stream', beforeRequest, first),
    ctx.events.on('tools/pre-execute', beforeCall, first),
    ctx.events.on('tools/post-execute', afterCall, first),
    ctx.events.on('agent/status', onStatus, first),
  ]
  return () => stops.forEach((stop) => stop())
}
