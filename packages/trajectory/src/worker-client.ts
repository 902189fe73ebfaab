import { Worker } from 'node:worker_threads'
import { DebuggerError, messageOf, unwrap, type Outcome } from '@dsh-debugger/protocol'
import type { Answers, Question } from './questions.ts'

export interface WorkerRequest {
  id: number
  path: string
  question: Question
}

const IDLE_MS = 30_000

/** Starts the worker on first use and lets it go when idle. If it dies, its calls fail and the next one restarts it. */
export class WorkerClient {
  readonly #pending = new Map<number, (outcome: Outcome) => void>()
  #worker: Worker | undefined
  #idleTimer: NodeJS.Timeout | undefined
  #lastId = 0

  async ask<Asked extends Question>(path: string, question: Asked): Promise<Answers[Asked['ask']]> {
    clearTimeout(this.#idleTimer)
    const request: WorkerRequest = { id: ++this.#lastId, path, question }
    const outcome = await new Promise<Outcome>((resolve) => {
      this.#worker ??= this.#start()
      this.#pending.set(request.id, resolve)
      this.#worker.postMessage(request)
    })
    this.#pending.delete(request.id)
    if (this.#worker && !this.#pending.size) this.#idleTimer = setTimeout(() => void this.close(), IDLE_MS).unref()
    return unwrap(outcome) as Answers[Asked['ask']]
  }

  async close(reason = 'the debugger was unloaded'): Promise<void> {
    const worker = this.#worker
    this.#worker = undefined
    clearTimeout(this.#idleTimer)
    const error = new DebuggerError('unavailable', `The log reader stopped: ${reason}. Try again.`)
    for (const resolve of this.#pending.values()) resolve({ ok: false, error })
    await worker?.terminate()
  }

  #start(): Worker {
    const worker = new Worker(new URL('./run-worker.js', import.meta.url), { execArgv: [] })
    const died = (reason: string): void => {
      if (this.#worker === worker) void this.close(reason)
    }
    worker.on('message', ({ id, outcome }: { id: number; outcome: Outcome }) => this.#pending.get(id)?.(outcome))
    worker.on('error', (error) => died(messageOf(error)))
    worker.on('exit', (code) => died(`it exited with code ${code}`))
    return worker
  }
}
