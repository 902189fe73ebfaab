import { BROWSER_CHANNEL } from '@dsh-debugger/protocol/host'
import type { Header, LogEvent } from '@dsh-debugger/session-log/seeds'
import type { Session } from '../../dsh/agents.ts'
import { neededService } from '../../dsh/services.ts'
import { defineHostAdapter, type ChannelPart, type SessionsPart, type StorePart } from '../adapter.ts'

interface Store {
  list(): Promise<Header[]>
  /** Unlike `load`, it leaves the file as it is. */
  inspect(id: string): Promise<{ meta: Header; events: LogEvent[] }>
}

interface Connection {
  rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<{ ok: true; value: unknown }>,
      options: { authority: 'loopback' },
    ): () => Promise<void>
  }
}

const eventsIn = (session: Session): LogEvent[] => Reflect.get(session, 'events')

const sessions: SessionsPart = {
  canRead: (session) => Array.isArray(eventsIn(session)),
  eventsOf: (session, start, end) => eventsIn(session).slice(start, end),
  seeding: (seed, parentSession) => ({ seed, meta: { parentSession, seedLength: seed.length } }),
}

const store: StorePart = {
  needs: { sessionPersistence: ['list', 'inspect'] },
  ids: async (ctx) =>
    (await neededService<'sessionPersistence', Store>(ctx, 'sessionPersistence').list()).map(({ id }) => id),
  async read(ctx, id) {
    const { meta, events } = await neededService<'sessionPersistence', Store>(ctx, 'sessionPersistence').inspect(id)
    return { header: meta, events }
  },
}

const channel: ChannelPart = {
  needs: { connection: ['rpc.handle'] },
  serve: (ctx, answer) =>
    neededService<'connection', Connection>(ctx, 'connection').rpc.handle(
      BROWSER_CHANNEL,
      async (name, input, signal) => ({ ok: true, value: await answer(name, input, signal) }),
      { authority: 'loopback' },
    ),
}

/** 0.1.0: a session has its events as an array, and the page is not signed in and is reached by RPC channels. */
export const eventArrays = defineHostAdapter({
  line: '0.1.0',
  marks: [sessions.canRead],
  sessions,
  store,
  channel,
  signIn: { needs: {}, admits: () => true },
  replay: {
    needs: {
      agents: ['create'],
      sessions: ['flush'],
      llm: ['adapterStream'],
      tools: ['dispatchToolBody', 'markCanonical'],
      agentPresets: ['mount'],
    },
  },
  inspectProviders: '@deepseek-ai/dsh-tool-cordis',
})
