import { randomUUID } from 'node:crypto'
import { fiberOf, stateOf } from '@dsh-debugger/cordis-internals'
import type {
  DebugSession,
  Snapshot,
  SnapshotRequest,
  Target,
  WaitRequest,
  WaitResult,
} from '@dsh-debugger/protocol/runtime'
import { recordTopology } from '../history/record-runtime.ts'
import type { Runtime } from '../runtime.ts'
import { DebugSessions, type Lineage } from './sessions.ts'
import { snapshotSections } from './snapshot.ts'
import { Waits } from './waits.ts'

const CAPABILITIES = ['target-discovery', 'debug-session', 'runtime-snapshot', 'runtime-wait', 'checkpoint-compare']

/** By the app's root fiber. */
const lineages = new WeakMap<object, Lineage>()

/** One incarnation of the observed runtime, and the debug sessions attached to it. */
export class DebugTarget {
  readonly #runtime: Runtime
  readonly #target: Target
  readonly #sessions: DebugSessions
  readonly #waits: Waits
  readonly #noticeRemovals: () => void

  constructor(runtime: Runtime, pluginVersion: string | null) {
    const { ctx, journal } = runtime
    const root = fiberOf(ctx.root)
    const lineage = lineages.get(root) ?? { epoch: 0, ended: new Map() }
    lineages.set(root, lineage)
    const identity = { targetId: randomUUID(), targetEpoch: ++lineage.epoch }
    const metadata = { title: 'Cordis runtime', pluginVersion, cordisVersion: null }

    this.#runtime = runtime
    this.#target = { ...identity, type: 'cordis-runtime', status: 'active', metadata, capabilities: CAPABILITIES }
    this.#sessions = new DebugSessions(this.#target, lineage)
    this.#noticeRemovals = recordTopology(ctx, journal)
    this.#waits = new Waits(journal, this.#noticeRemovals)
    ctx.effect(
      () => () => {
        this.#target.status = 'disposed'
        journal.recordChange({ type: 'target-disposed', ...identity })
        this.#sessions.makeAllStale(stateOf(root) === 'active' ? 'target-disposed' : 'host-disposed')
      },
      'debug target',
    )
  }

  describe(): Target {
    const profiling = this.#runtime.profiler ? ['waterfall-profiler'] : []
    return { ...this.#target, capabilities: [...CAPABILITIES, ...profiling] }
  }

  attach(targetId: string): DebugSession {
    return this.#sessions.attach(targetId)
  }

  /** Unless it continues a page, it also moves the session's place in the journal to now. */
  snapshot(request: SnapshotRequest): Snapshot {
    const session = this.#sessions.use(request.debugSessionId)
    const sections = snapshotSections(this.#runtime, session, request)
    this.#noticeRemovals()
    const eventCursor = this.#runtime.journal.cursor()
    const isLaterPage = Object.values(request.catalogs ?? {}).some((page) => page?.cursor !== undefined)
    if (!isLaterPage) session.state.observationSequence = eventCursor
    return { generatedAt: Date.now(), eventCursor, target: this.describe(), session: { ...session.state }, ...sections }
  }

  async wait(request: WaitRequest, signal?: AbortSignal): Promise<WaitResult> {
    return this.#waits.wait(this.#sessions.use(request.debugSessionId), request, signal)
  }

  detach(debugSessionId: string): DebugSession {
    return this.#sessions.detach(debugSessionId)
  }

  /** Calls back once, when the session is detached, expires or goes stale. Returns the function that cancels this. */
  onSessionEnd(debugSessionId: string, callback: () => void): () => void {
    const { onEnd } = this.#sessions.use(debugSessionId)
    onEnd.add(callback)
    return () => void onEnd.delete(callback)
  }
}
