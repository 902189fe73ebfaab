import type { Context } from '@deepseek-ai/cordis'
import type { Stretch, TimedListener } from '@dsh-debugger/protocol/profiler'
import type { Origin } from '@dsh-debugger/protocol/runtime'
import { pluginOfFiles, type Suspect } from './plugin-files.ts'
import { Sampler } from './sampler.ts'

const STALL_MS = 100
const BEAT_MS = 10
const SAMPLE_FOR_MS = 10_000
/** Starting the sampler is itself a pause, so after this many a run does it only once in `SAMPLE_FOR_MS`. */
const MAX_SAMPLINGS = 3
const MAX_STALLS = 200

/** All the stalls of one plugin in one event. `ms` is the longest. */
export interface Stall {
  plugin: Suspect | null
  event: string | null
  ms: number
  count: number
}

/**
 * Finds who holds the event loop. A listener's synchronous part is timed. Any other stall shows as a late timer, and is
 * put down to the one listener that went on right after it, or failing that to the code that a sampler finds running.
 */
export class StallWatch {
  readonly #ctx: Context
  readonly #isBuiltIn: (origin: Origin) => boolean
  readonly #stalls = new Map<string, Stall>()
  readonly #timer = setInterval(() => this.#beat(), BEAT_MS).unref()
  #lastBeat = performance.now()
  #explainedMs = 0
  /** Listeners that have ended a long asynchronous stretch since the last beat. */
  #resumed: { listener: TimedListener; ms: number }[] = []
  #sampler: Sampler | undefined
  /** The last stall that was sampled showed no code but Node's own. */
  #wasNameless = false
  #samplings = 0
  #nextSamplingAt = 0
  #isStopped = false

  constructor(ctx: Context, isBuiltIn: (origin: Origin) => boolean) {
    this.#ctx = ctx
    this.#isBuiltIn = isBuiltIn
  }

  note(listener: TimedListener | null, event: string, ms: number, how: Stretch): void {
    if (how === 'blocking') this.#explainedMs += ms
    if (ms < STALL_MS || this.#isStopped) return
    if (how === 'blocking') this.#add(listener, event, ms)
    else if (listener && this.#unexplainedMs() >= STALL_MS) this.#resumed.push({ listener, ms })
  }

  /** Longest first. */
  all(): Stall[] {
    return [...this.#stalls.values()].sort((a, b) => b.ms - a.ms)
  }

  stop(): void {
    clearInterval(this.#timer)
    this.#nextSamplingAt = Infinity
    this.#beat()
    this.#stopSampling()
    this.#isStopped = true
  }

  #unexplainedMs(): number {
    return performance.now() - this.#lastBeat - this.#explainedMs
  }

  #beat(): void {
    const ms = this.#unexplainedMs()
    if (ms >= STALL_MS) this.#explain(ms)
    if (this.#sampler && performance.now() - this.#sampler.startedAt > SAMPLE_FOR_MS) this.#stopSampling()
    this.#resumed = []
    this.#explainedMs = 0
    this.#lastBeat = performance.now()
  }

  #explain(ms: number): void {
    const resumed = this.#resumed.filter((stretch) => stretch.ms >= ms / 2).map(({ listener }) => listener)
    const [only, another] = new Set(resumed.filter(({ origin }) => !this.#isBuiltIn(origin)))
    if (only && !another) return this.#add(only, only.event, ms)

    const files = this.#stopSampling(ms)
    if (files) this.#wasNameless = files.every((file) => !file || file.startsWith('node:'))
    const plugin = files && pluginOfFiles(this.#ctx, files, this.#isBuiltIn)
    // The stall that started the sampler was most likely the same one.
    if (plugin && this.#stalls.get(keyOf(null, null))?.count === 1) this.#stalls.delete(keyOf(null, null))
    this.#add(plugin ?? null, null, ms)
    if (plugin || performance.now() < this.#nextSamplingAt) return
    this.#sampler = Sampler.start(this.#wasNameless)
    // The host's own stalls, as it applies a patch, can use up the first few.
    if (++this.#samplings >= MAX_SAMPLINGS) this.#nextSamplingAt = performance.now() + SAMPLE_FOR_MS
  }

  #stopSampling(lastMs = 0): string[] | undefined {
    const files = this.#sampler?.stop(lastMs)
    this.#sampler = undefined
    return files
  }

  #add(plugin: Suspect | null, event: string | null, ms: number): void {
    const key = keyOf(plugin, event)
    const known = this.#stalls.get(key)
    if (!known && this.#stalls.size >= MAX_STALLS) return
    this.#stalls.set(key, { plugin, event, ms: Math.max(ms, known?.ms ?? 0), count: (known?.count ?? 0) + 1 })
  }
}

function keyOf(plugin: Suspect | null, event: string | null): string {
  return JSON.stringify([plugin?.origin, event])
}
