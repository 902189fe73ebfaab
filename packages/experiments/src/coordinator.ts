import { randomUUID } from 'node:crypto'
import { DebuggerError } from '@dsh-debugger/protocol'
import type { ExperimentStatus, Lease, Recorder, StartResult, StopResult } from '@dsh-debugger/protocol/profiler'
import type { WaterfallController } from '@dsh-debugger/waterfall-controller'

const MAX_LEASE_MS = 60_000

export interface LeaseRequest {
  source: Lease['source']
  /** At most 60,000. @defaultValue 15000 */
  ttlMs?: number
  /** Ends the lease early: it gets the function to call, and returns the one that cancels this. */
  endsWith?(release: () => void): () => void
}

/** What an owner does with the patch while it is theirs. */
export interface Experiment {
  record: Recorder
  started(): void
  stopped(): void
}

interface Tenure {
  /** Null for a person. */
  lease: Lease | null
  experiment: Experiment
  cleanUps: (() => void)[]
}

/** Gives the patch to one owner at a time: a person until they stop, an agent until its lease ends. */
export class Coordinator {
  readonly #controller: WaterfallController
  #tenure: Tenure | null = null

  constructor(controller: WaterfallController) {
    this.#controller = controller
  }

  status(): ExperimentStatus {
    const tenure = this.#tenure
    const owner: ExperimentStatus['owner'] = tenure?.lease
      ? { kind: 'agent', ...tenure.lease }
      : { kind: tenure ? 'human' : 'none' }
    return { generatedAt: Date.now(), instrumentation: this.#controller.instrumentation(), owner }
  }

  /** A null request is a person's. */
  start(request: LeaseRequest | null, prepare: (lease: Lease | null) => Experiment): StartResult {
    const lease = request && leaseFor(request)
    const cleanUps: Tenure['cleanUps'] = []
    // First, since it throws for a debug session that has already ended.
    if (lease && request.endsWith) cleanUps.push(request.endsWith(() => void this.stop(lease.leaseId)))

    const state = this.#controller.instrumentation()
    if (this.#tenure || state !== 'disabled') {
      for (const cleanUp of cleanUps) cleanUp()
      const outcome = state === 'conflict' || state === 'unsupported' ? state : 'busy'
      return { outcome, lease: null, status: this.status() }
    }

    if (lease) {
      const timer = setTimeout(() => this.stop(lease.leaseId), lease.expiresAt - lease.startedAt).unref()
      cleanUps.push(() => clearTimeout(timer))
    }
    const experiment = prepare(lease)
    this.#controller.enable(experiment.record)
    this.#tenure = { lease, experiment, cleanUps }
    experiment.started()
    return { outcome: 'started', lease: lease && { ...lease }, status: this.status() }
  }

  /** Stops that lease and no other owner. */
  stop(leaseId: string): StopResult {
    const isAnother = this.#tenure && this.#tenure.lease?.leaseId !== leaseId
    return isAnother ? { outcome: 'lease-mismatch', status: this.status() } : this.stopAnyone()
  }

  stopAnyone(): StopResult {
    const tenure = this.#tenure
    if (!tenure) return { outcome: 'not-active', status: this.status() }
    const wasOnTop = this.#controller.instrumentation() === 'enabled'
    this.#controller.disable()
    this.#tenure = null
    for (const cleanUp of tenure.cleanUps) cleanUp()
    tenure.experiment.stopped()
    return { outcome: wasOnTop ? 'stopped' : 'conflict', status: this.status() }
  }
}

function leaseFor({ source, ttlMs = 15_000 }: LeaseRequest): Lease {
  if (!(ttlMs > 0 && ttlMs <= MAX_LEASE_MS))
    throw new DebuggerError('invalid-arguments', `ttlMs must be above 0 and at most ${MAX_LEASE_MS}, not ${ttlMs}.`)
  const startedAt = Date.now()
  return { leaseId: randomUUID(), source, startedAt, expiresAt: startedAt + Math.ceil(ttlMs) }
}
