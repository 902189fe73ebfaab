import { Worker } from 'node:worker_threads'
import { DebuggerError, messageOf, settle, unwrap, type Outcome } from '@dsh-debugger/protocol'
import type { LiveSession, ModelRequest, ModelService } from '@dsh-debugger/protocol/host'
import type { Slice, SliceRequest } from './live-runs.ts'
import type { FromWorker, Job, ToWorker } from './messages.ts'

const IDLE_MS = 30_000
/** Few enough that copying them to the worker is no pause that an agent would notice. */
const EVENTS_PER_SLICE = 1000

export interface Host {
  findLive(sessionId: string): LiveSession | undefined
  askModel: ModelService['complete']
}

/** Starts the worker on first use and lets it go when idle. If it dies, its calls fail and the next one restarts it. */
export class WorkerClient {
  readonly #entry: URL
  readonly #host: Host
  readonly #modelCalls = new Map<number, AbortController>()
  readonly #pending = new Map<number, (outcome: Outcome) => void>()
  readonly #incarnations = new WeakMap<LiveSession, number>()
  #worker: Worker | undefined
  #idleTimer: NodeJS.Timeout | undefined
  #lastId = 0

  constructor(entry: URL, host: Host) {
    this.#entry = entry
    this.#host = host
  }

  async analyze(job: Job, signal: AbortSignal): Promise<unknown> {
    clearTimeout(this.#idleTimer)
    const id = ++this.#lastId
    const abort = (): void => this.#send({ type: 'abort', id })
    signal.addEventListener('abort', abort)
    const outcome = await new Promise<Outcome>((resolve) => {
      this.#worker ??= this.#start()
      this.#pending.set(id, resolve)
      this.#send({ type: 'analyze', id, ...job })
    })
    signal.removeEventListener('abort', abort)
    this.#pending.delete(id)
    if (this.#worker && !this.#pending.size) this.#idleTimer = setTimeout(() => void this.close(), IDLE_MS).unref()
    return unwrap(outcome)
  }

  async close(reason = 'the debugger was unloaded'): Promise<void> {
    const worker = this.#worker
    this.#worker = undefined
    clearTimeout(this.#idleTimer)
    const error = new DebuggerError('unavailable', `The log reader stopped: ${reason}. Try again.`)
    for (const resolve of this.#pending.values()) resolve({ ok: false, error })
    for (const call of this.#modelCalls.values()) call.abort()
    await worker?.terminate()
  }

  #send(message: ToWorker): void {
    this.#worker?.postMessage(message)
  }

  async #askModel(id: number, request: ModelRequest): Promise<void> {
    const controller = new AbortController()
    this.#modelCalls.set(id, controller)
    const outcome = await settle(() => this.#host.askModel(request, controller.signal))
    this.#modelCalls.delete(id)
    this.#send({ type: 'model', id, outcome })
  }

  #slice({ sessionId, incarnation: known, from: wanted }: SliceRequest): Slice | undefined {
    const session = this.#host.findLive(sessionId)
    if (!session) return undefined
    const incarnation = this.#incarnations.get(session) ?? ++this.#lastId
    this.#incarnations.set(session, incarnation)
    const from = incarnation === known ? wanted : 0
    const events = session.events(from, Math.min(from + EVENTS_PER_SLICE, session.eventCount()))
    return { incarnation, header: session.header, from, events, isLast: events.length < EVENTS_PER_SLICE }
  }

  #start(): Worker {
    const worker = new Worker(this.#entry, { execArgv: [] })
    const died = (reason: string): void => {
      if (this.#worker === worker) void this.close(reason)
    }
    worker.on('message', (message: FromWorker) => {
      if (this.#worker !== worker) return
      try {
        if (message.type === 'outcome') this.#pending.get(message.id)?.(message.outcome)
        else if (message.type === 'model') void this.#askModel(message.id, message.request)
        else if (message.type === 'model-abort') this.#modelCalls.get(message.id)?.abort()
        else this.#send({ type: 'slice', id: message.id, slice: this.#slice(message.request) })
      } catch (error) {
        // A throw from here would end the host.
        died(messageOf(error))
      }
    })
    worker.on('error', (error) => died(messageOf(error)))
    worker.on('exit', (code) => died(`it exited with code ${code}`))
    return worker
  }
}
