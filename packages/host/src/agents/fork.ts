import { setImmediate as breathe } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { DebuggerError, messageOf } from '@dsh-debugger/protocol'
import type { ForkPlan, ForkRequest, ForkSetting } from '@dsh-debugger/protocol/host'
import { createLike, defaultSelection } from './create.ts'
import { is, type Agent, type Execution, type Log, type LogEvent, type Message, type Selection } from './dsh.ts'
import { createNudge, hideNudges } from './nudge.ts'
import { seedOf, type Seed } from './seed.ts'

interface Workspaces {
  list(): { path: string; attachSession(id: string): Promise<void> }[]
}

const EVENTS_PER_SLICE = 2000

async function relocated(events: LogEvent[], { relocate }: ForkSetting): Promise<LogEvent[]> {
  if (!relocate) return events
  const moved: LogEvent[] = []
  for (const event of events) {
    moved.push(event.type === 'assistant/chunk' ? event : relocate(event))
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

async function run(ctx: Context, agent: Agent, seed: Seed, setting: ForkSetting): Promise<string | undefined> {
  const own = (messages: Message[]): Message[] => setting.relocate?.(messages) ?? messages
  const inputs = own(seed.inputs)
  const stops = [hideNudges(agent.ctx), keepOutOfSource(agent, setting)]
  try {
    for (const message of inputs.slice(0, -1)) agent.inject(message)
    for (const message of [inputs.at(-1) ?? createNudge(), ...own(seed.laterPrompts)]) agent.followup(message)
    await agent.whenIdle()
  } finally {
    for (const stop of stops) stop()
  }
  // The host may be closing, and then saves the session itself.
  await Promise.resolve(ctx.root.get('sessions')?.flush(agent.session)).catch(() => {})
  return agent.session.events.slice(seed.events.length).findLast(is('turn/end'))?.data.reason.error?.message
}

async function select(ctx: Context, seed: Seed, request: ForkRequest): Promise<Selection> {
  const recorded = seed.selection ?? defaultSelection(ctx)
  const { provider = recorded.provider, model = recorded.model } = request
  try {
    await ctx.get('llm')?.resolveModelInfo?.(provider, model)
  } catch (error) {
    throw new DebuggerError('invalid-arguments', `This host cannot use ${provider}/${model}: ${messageOf(error)}`)
  }
  return { provider, model }
}

export async function planFork(ctx: Context, source: Log, request: ForkRequest): Promise<ForkPlan> {
  const seed = seedOf(source.events, request)
  const selection = await select(ctx, seed, request)
  return {
    stepIndex: seed.stepIndex,
    boundarySeq: seed.boundarySeq,
    moves: seed.moves,
    async create(setting) {
      const { sessionId, cwd, title } = setting
      const meta = { cwd, parentSession: source.header.id, seedLength: seed.events.length }
      const events = await relocated(seed.events, setting)
      // Owned by the root, so that unloading the debugger does not end it.
      const { agent } = await createLike(ctx.root, source, { sessionId, meta, seed: events, selection })
      ctx.get('sessionTitle')?.rename(agent.session, title)
      await ctx.get('sessions').flush(agent.session)
      const workspaces: Workspaces | undefined = ctx.get('workspaceRegistry')
      await workspaces
        ?.list()
        .find(({ path }) => path === cwd)
        ?.attachSession(sessionId)
      return { start: async () => (seed.moves ? run(ctx, agent, seed, setting) : undefined) }
    },
  }
}
