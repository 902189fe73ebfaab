import { setImmediate as breathe } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { stateOf } from '@dsh-debugger/cordis-internals'
import { DebuggerError, messageOf } from '@dsh-debugger/protocol'
import type { ForkPlan, ForkRequest, ForkSetting } from '@dsh-debugger/protocol/host'
import { hasFullAccess, isPersonsPrompt, isStreamPiece, lastTurnError, seedOf } from '@dsh-debugger/session-log/seeds'
import type { Log, LogEvent, Message, Seed, Selection } from '@dsh-debugger/session-log/seeds'
import { adapterOf } from '../adapters/detect.ts'
import type { Agent, Session } from '../dsh/agents.ts'
import { dshService, neededService } from '../dsh/services.ts'
import type { Execution } from '../dsh/tools.ts'
import { createLike, defaultSelection } from './create.ts'
import { createNudge, hideNudges } from './nudge.ts'
import { keepOffline, whyNetworkStaysOpen } from './offline.ts'

const EVENTS_PER_SLICE = 2000

async function relocated(events: LogEvent[], { relocate }: ForkSetting): Promise<LogEvent[]> {
  if (!relocate) return events
  const moved: LogEvent[] = []
  for (const event of events) {
    moved.push(isStreamPiece(event) ? event : relocate(event))
    if (moved.length % EVENTS_PER_SLICE === 0) await breathe()
  }
  return moved
}

/** A model can still come by the source's path, from a file that names it. */
function keepOutOfSource(agent: Agent, { cwd, relocate }: ForkSetting): () => unknown {
  const reason = `This session is a fork that works on a copy, in ${cwd}. Use that path in place of the original's.`
  const check = ({ arguments: args }: Execution, next: () => Promise<object>): object =>
    relocate && JSON.stringify(relocate(args)) !== JSON.stringify(args) ? { kind: 'deny', reason } : next()
  return agent.ctx.events.on('tools/pre-execute', check)
}

/** Or when we unload. An idle fork may still have subagents and jobs at work, and they can wake it. */
function atNextPrompt(ctx: Context, { session }: Agent, then: () => void): void {
  if (stateOf(ctx.fiber) !== 'active') return then()
  const stop = ctx.effect(function* () {
    yield then
    yield ctx.events.on(
      'session/event',
      (of: Session, event: LogEvent) => void (of.id === session.id && isPersonsPrompt(event) && stop()),
      { global: true },
    )
  }, 'a fork with no network')
}

async function run(ctx: Context, agent: Agent, seed: Seed, setting: ForkSetting): Promise<string | undefined> {
  const own = (messages: Message[]): Message[] => setting.relocate?.(messages) ?? messages
  const inputs = own(seed.inputs)
  const stops = [hideNudges(agent.ctx), keepOutOfSource(agent, setting)]
  const reconnect = setting.offline ? keepOffline(agent.ctx, agent.session.id) : undefined
  try {
    for (const message of inputs.slice(0, -1)) agent.inject(message)
    for (const message of [inputs.at(-1) ?? createNudge(agent.session.header.version), ...own(seed.laterPrompts)])
      agent.followup(message)
    await agent.whenIdle()
  } finally {
    for (const stop of stops) stop()
    if (reconnect) atNextPrompt(ctx, agent, reconnect)
  }
  // The host may be closing, and then saves the session itself.
  await Promise.resolve(dshService(ctx.root, 'sessions')?.flush(agent.session)).catch(() => {})
  return lastTurnError(adapterOf(ctx.root).sessions.eventsOf(agent.session, seed.events.length))
}

async function select(ctx: Context, seed: Seed, request: ForkRequest): Promise<Selection> {
  const recorded = seed.selection ?? defaultSelection(ctx)
  const { provider = recorded.provider, model = recorded.model } = request
  try {
    await neededService(ctx, 'llm').resolveModelInfo(provider, model)
  } catch (error) {
    throw new DebuggerError('invalid-arguments', `This host cannot use ${provider}/${model}: ${messageOf(error)}`)
  }
  return { provider, model }
}

export async function planFork(ctx: Context, source: Log, request: ForkRequest): Promise<ForkPlan> {
  const seed = seedOf(source, request)
  const selection = await select(ctx, seed, request)
  return {
    stepIndex: seed.stepIndex,
    boundarySeq: seed.boundarySeq,
    moves: seed.moves,
    whyNotOffline: async () =>
      hasFullAccess(source)
        ? 'The session has full access, so DSH does not confine its commands.'
        : whyNetworkStaysOpen(ctx),
    async create(setting) {
      const { sessionId, cwd, title } = setting
      const seeding = adapterOf(ctx).sessions.seeding(await relocated(seed.events, setting), source.header.id)
      const meta = { cwd, ...seeding.meta }
      // Owned by the root, so that unloading the debugger does not end it.
      const { agent } = await createLike(ctx.root, source, { ...seeding, sessionId, meta, selection })
      dshService(ctx, 'sessionTitle')?.rename(agent.session, title)
      await neededService(ctx, 'sessions').flush(agent.session)
      await dshService(ctx, 'workspaceRegistry')
        ?.list()
        .find(({ path }) => path === cwd)
        ?.attachSession(sessionId)
      return { start: async () => (seed.moves ? run(ctx, agent, seed, setting) : undefined) }
    },
  }
}
