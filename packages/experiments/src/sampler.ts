import type { Profiler, Session } from 'node:inspector'
import { fileURLToPath } from 'node:url'

const INTERVAL_MS = 5

/** The files on the stack in over half of the samples of the last `ms`, innermost first. */
function busyFiles({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile, ms: number): string[] {
  const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((child) => [child, node] as const)))
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const seen = new Map<string, number>()
  let taken = 0
  for (let index = samples.length - 1, age = 0; index >= 0 && age < ms; age += (timeDeltas[index--] ?? 0) / 1000) {
    const stack = new Set<string>()
    for (let node = byId.get(samples[index] ?? 0); node; node = parents.get(node.id)) stack.add(node.callFrame.url)
    for (const url of stack) seen.set(url, (seen.get(url) ?? 0) + 1)
    taken++
  }
  return [...seen]
    .filter(([, count]) => count > taken / 2)
    .map(([url]) => (url.startsWith('file:') ? fileURLToPath(url) : url))
}

/** V8's stack sampler, in this process. It opens no port. */
export class Sampler {
  readonly startedAt = performance.now()
  readonly #session: Session

  private constructor(session: Session) {
    this.#session = session
  }

  /**
   * Undefined where Node has no inspector, or may not use it. A loop that V8 optimised before now has no name in the
   * samples. `deoptimise` mends that, at the price of the whole process warming up again.
   */
  static start(deoptimise: boolean): Sampler | undefined {
    try {
      const session = new (process.getBuiltinModule('node:inspector').Session)()
      session.connect()
      session.post('Profiler.enable')
      session.post('Profiler.setSamplingInterval', { interval: INTERVAL_MS * 1000 })
      session.post('Profiler.start')
      if (deoptimise) {
        session.post('Profiler.startPreciseCoverage')
        session.post('Profiler.stopPreciseCoverage')
      }
      return new Sampler(session)
    } catch {
      return undefined
    }
  }

  /** Returns the files that were running for most of the last `ms`. */
  stop(ms: number): string[] {
    let files: string[] = []
    // A session on its own thread answers before `post` returns.
    this.#session.post('Profiler.stop', (error, result) => {
      if (!error) files = busyFiles(result.profile, ms)
    })
    this.#session.disconnect()
    return files
  }
}
