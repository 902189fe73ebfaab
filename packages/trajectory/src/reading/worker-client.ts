import { Worker } from 'node:worker_threads'
import { DebuggerError, messageOf, unwrap, type Outcome } from '@dsh-debugger/protocol'
import type { LiveSession } from '@dsh-debugger/protocol/host'
import type { Slice, SliceRequest } from './live-runs.ts'
import type { FromWorker, Job, ToWorker } from './messages.ts'

const IDLE_MS = 30_000
/** Few enough that copying them to the worker is no pause that an agent would notice. */
const EVENTS_PER_SLICE = 1000

/** Starts the worker on first use and lets it go when idle. If it dies, its calls fail and the next one restarts it. */
export class WorkerClient {
  readonly #entry: URL
  readonly #findLive: (sessionId: string) => LiveSession | undefined
  readonly #pending = new Map<number, (outcome: Outcome) => void>()
  readonly #incarnations = new WeakMap<LiveSession, number>()
  #worker: Worker | undefined
  #idleTimer: NodeJS.Timeout | undefined
  #lastId = 0

  constructor(entry: URL, findLive: (sessionId: string) => LiveSession | undefined) {
    this.#entry = entry
    this.#findLive = findLive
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
    await worker?.terminate()
  }

  #send(message: ToWorker): void {
    this.#worker?.postMessage(message)
  }

  #slice({ sessionId, incarnation: known, from: wanted }: SliceRequest): Slice | undefined {
    const session = this.#findLive(sessionId)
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
