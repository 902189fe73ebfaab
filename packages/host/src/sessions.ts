import { join, resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { LiveSession, SessionsService } from '@dsh-debugger/protocol/host'
import { resolveHome } from '@dsh-debugger/dsh-home/home'

/** `events` is the pinned host's; later ones have `snapshotEvents` in its place. */
interface DshSession {
  header: unknown
  seq: number
  events?: readonly unknown[]
  snapshotEvents?(from: number, to: number): readonly unknown[]
}

interface DshSessionStore {
  get(id: string): DshSession | undefined
}

interface DshPersistence {
  locate?(header: { id: string }): { path: string } | undefined
}

function adapt(session: DshSession): LiveSession {
  return {
    header: session.header,
    eventCount: () => session.seq,
    events: (start, end) => session.snapshotEvents?.(start, end) ?? session.events?.slice(start, end) ?? [],
  }
}

export function createSessions(ctx: Context): SessionsService {
  const store: DshSessionStore = ctx.get('sessions')
  const adapted = new WeakMap<DshSession, LiveSession>()
  return {
    live(id) {
      const session = store.get(id)
      if (session && !adapted.has(session)) adapted.set(session, adapt(session))
      return session && adapted.get(session)
    },
    onTurnEnd: (listener) =>
      ctx.events.on(
        'session/event',
        ({ header }: { header: { id: string; origin?: string } }, { type }: { type: string }) => {
          if (type === 'turn/end') listener(header.id, header.origin === 'subagent')
        },
        { global: true },
      ),
    root() {
      // The root is configurable and private, but any session's path shows it: root/project/id/file.
      const persistence: DshPersistence | undefined = ctx.get('sessionPersistence')
      const path = persistence?.locate?.({ id: 'any' })?.path
      return path ? resolve(path, '../../..') : join(resolveHome(), 'sessions')
    },
  }
}
