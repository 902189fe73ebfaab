import type { Context } from '@deepseek-ai/cordis'
import type { Recorder } from '@dsh-debugger/protocol/profiler'
import type { Instrumentation } from '@dsh-debugger/protocol/runtime'
import { ListenerNames } from './listeners.ts'
import { Patch } from './patch.ts'
import { findSeam, isClassPatched, type Seam } from './seam.ts'

/** Puts the timing patch on a Cordis app and takes it off. It never overwrites a patch that is not its own. */
export class WaterfallController {
  readonly #ctx: Context
  #seam: Seam | null = null
  #names: ListenerNames | undefined
  #patch: Patch | undefined

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  instrumentation(): Instrumentation {
    const seam = (this.#seam ??= findSeam(this.#ctx))
    if (!seam) return 'unsupported'
    if (this.#patch?.isRecording) return this.#patch.isOnTop ? 'enabled' : 'conflict'
    this.#patch?.remove()
    const isTaken = [seam.method, 'parallel'].some((name) => Object.hasOwn(seam.events, name))
    return isTaken || isClassPatched(seam) ? 'conflict' : 'disabled'
  }

  /** Returns false, having changed nothing, unless the state was `disabled`. */
  enable(recorder: Recorder): boolean {
    if (this.instrumentation() !== 'disabled' || !this.#seam) return false
    this.#names ??= new ListenerNames(this.#seam.events)
    this.#patch = new Patch(this.#seam, this.#names, recorder)
    return true
  }

  /** Recording always stops. Dispatches already under way report to their recorders until they end. */
  disable(): void {
    this.#patch?.remove()
  }
}
