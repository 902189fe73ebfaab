import type { Context } from '@deepseek-ai/cordis'
import type { Header, LogEvent } from '@dsh-debugger/session-log/seeds'
import type { Session } from '../../dsh/agents.ts'
import { neededService } from '../../dsh/services.ts'
import { hasMethods } from '../../dsh/shapes.ts'
import type { SessionsPart, StorePart } from '../adapter.ts'

interface Snapshots extends Session {
  snapshotEvents(start?: number, end?: number): readonly LogEvent[]
}

interface Store {
  list(): Promise<{ header: Header }[]>
  open(
    id: string,
    access: 'read',
  ): Promise<{ header: Header; read(): Promise<{ events: LogEvent[] }>; close(): Promise<void> }>
}

const storeOf = (ctx: Context): Store => neededService<'sessionPersistence', Store>(ctx, 'sessionPersistence')

export const sessions: SessionsPart = {
  canRead: (session) => hasMethods(session, 'snapshotEvents'),
  eventsOf: (session: Snapshots, start, end) => session.snapshotEvents(start, end),
  seeding: (seed, parentSession) => ({
    seed,
    inheritedEventCount: seed.length,
    meta: { parentSession, isSeeded: true },
  }),
}

export const store: StorePart = {
  needs: { sessionPersistence: ['list', 'open'] },
  ids: async (ctx) => (await storeOf(ctx).list()).map(({ header }) => header.id),
  async read(ctx, id) {
    const handle = await storeOf(ctx).open(id, 'read')
    try {
      return { header: handle.header, events: (await handle.read()).events }
    } finally {
      await handle.close()
    }
  },
}
