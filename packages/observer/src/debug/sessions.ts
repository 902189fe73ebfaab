import { randomUUID } from 'node:crypto'
import { DebuggerError } from '@dsh-debugger/protocol'
import type { CatalogName, DebugSession, Snapshot, Target } from '@dsh-debugger/protocol/runtime'
import { Cursors } from './cursors.ts'

const MAX_SESSIONS = 32
const MAX_ENDED = 256
const IDLE_MS = 15 * 60_000

export type CatalogItems = { [Name in CatalogName]: NonNullable<Snapshot[Name]>['items'][number] }

export interface OpenSession {
  readonly state: DebugSession
  readonly cursors: Cursors<CatalogItems>
  readonly onEnd: Set<() => void>
}

/** What outlives one observer: the count of its incarnations, and why each old session ended. */
export interface Lineage {
  epoch: number
  ended: Map<string, DebugSession>
}

export class DebugSessions {
  readonly #target: Target
  readonly #ended: Map<string, DebugSession>
  /** Least recently used first. */
  readonly #open = new Map<string, OpenSession & { idle: NodeJS.Timeout }>()

  constructor(target: Target, { ended }: Lineage) {
    this.#target = target
    this.#ended = ended
    for (const session of ended.values()) if (session.stale) session.staleReason = 'target-replaced'
  }

  attach(targetId: string): DebugSession {
    const { status, targetEpoch } = this.#target
    if (targetId !== this.#target.targetId || status !== 'active')
      throw new DebuggerError('no-active-target', 'No active target has that id. List the targets again.')
    for (const oldest of [...this.#open.keys()].slice(0, 1 - MAX_SESSIONS)) this.#end(oldest, 'expired')

    const debugSessionId = randomUUID()
    const now = Date.now()
    const state: DebugSession = {
      debugSessionId,
      targetId,
      targetEpoch,
      status: 'active',
      stale: false,
      staleReason: null,
      createdAt: now,
      lastAccessedAt: now,
      observationSequence: 0,
    }
    const idle = setTimeout(() => this.#end(debugSessionId, 'expired'), IDLE_MS).unref()
    this.#open.set(debugSessionId, { state, cursors: new Cursors(), onEnd: new Set(), idle })
    return { ...state }
  }

  /** Counts as use. Throws unless the session is active. */
  use(id: string): OpenSession {
    const session = this.#open.get(id)
    if (!session) throw this.#refusal(id)
    session.state.lastAccessedAt = Date.now()
    session.idle.refresh()
    this.#open.delete(id)
    this.#open.set(id, session)
    return session
  }

  /** A session that has already ended is returned as it ended. */
  detach(id: string): DebugSession {
    this.#end(id, 'detached')
    const state = this.#ended.get(id)
    if (!state) throw this.#refusal(id)
    return { ...state }
  }

  makeAllStale(reason: 'target-disposed' | 'host-disposed'): void {
    for (const [id, { state }] of this.#open) {
      state.stale = true
      state.staleReason = reason
      this.#end(id, 'stale')
    }
  }

  #end(id: string, status: DebugSession['status']): void {
    const session = this.#open.get(id)
    if (!session) return
    this.#open.delete(id)
    clearTimeout(session.idle)
    session.state.status = status
    this.#ended.set(id, session.state)
    for (const oldest of [...this.#ended.keys()].slice(0, -MAX_ENDED)) this.#ended.delete(oldest)
    for (const callback of session.onEnd) callback()
  }

  #refusal(id: string): DebuggerError {
    const state = this.#ended.get(id)
    const condition = state ? state.status + (state.staleReason ? ` (${state.staleReason})` : '') : 'unknown'
    return new DebuggerError(
      'invalid-session',
      `That debug session is ${condition}. List the targets and attach again.`,
    )
  }
}
