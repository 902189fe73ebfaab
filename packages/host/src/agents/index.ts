import type { Context } from '@deepseek-ai/cordis'
import { DebuggerError, expandShortId, isShortId, messageOf } from '@dsh-debugger/protocol'
import type { AgentsService } from '@dsh-debugger/protocol/host'
import { callAt } from './calls.ts'
import { is, type Agents, type Log, type Persistence, type Session } from './dsh.ts'
import { planFork } from './fork.ts'
import { guard } from './gates.ts'
import { createScratch } from './scratch.ts'

export function createAgents(ctx: Context): AgentsService {
  const agents: Agents = ctx.get('agents')
  const live = (sessionId: string): Session | undefined => ctx.get('sessions')?.get(sessionId)

  async function storeOf(sessionId: string): Promise<Persistence> {
    const persistence: Persistence | undefined = ctx.get('sessionPersistence')
    if (persistence && (await persistence.list()).some(({ id }) => id === sessionId)) return persistence
    throw new DebuggerError('run-not-found', `This host has no session ${sessionId}. "sessions" lists their ids.`)
  }

  async function wholeId(name: string): Promise<string> {
    if (!isShortId(name) || live(name)) return name
    const persistence: Persistence | undefined = ctx.get('sessionPersistence')
    const ids = ((await persistence?.list()) ?? []).map(({ id }) => id)
    return ids.includes(name) ? name : (expandShortId(name, ids) ?? name)
  }

  async function readLog(sessionId: string): Promise<Log> {
    const session = live(sessionId)
    if (session) return { header: session.header, events: [...session.events] }
    const { meta, events } = await (await storeOf(sessionId)).inspect(sessionId).catch((error: unknown) => {
      throw new DebuggerError('run-unreadable', `DSH cannot load ${sessionId}: ${messageOf(error)}`)
    })
    return { header: meta, events }
  }

  function toolNames(sessionId: string, { events }: Log): string[] {
    const agent = agents.get(sessionId)
    const present: { name: string }[] = (agent && ctx.get('tools')?.schemas(agent)) ?? []
    const offered = events.findLast(is('request/header'))?.data.header.tools ?? []
    return [...present, ...offered].map(({ name }) => name)
  }

  return {
    guard: (keeper) => guard(ctx, keeper),
    activity: (sessionId) => agents.get(sessionId)?.status,
    wholeId,
    async cancel(sessionId) {
      const agent = agents.get(sessionId)
      agent?.cancel({ kind: 'user' }, { keepInbox: false })
      await agent?.whenIdle()
    },
    assertExists: async (sessionId) => void (live(sessionId) ?? (await storeOf(sessionId))),
    async read(sessionId) {
      const log = await readLog(sessionId)
      return {
        cwd: log.header.cwd,
        toolNames: () => toolNames(sessionId, log),
        callAt: (seq) => callAt(log.events, seq),
        planFork: (request) => planFork(ctx, log, request),
        createScratch: (cwd) => createScratch(ctx, log, cwd),
      }
    },
  }
}
