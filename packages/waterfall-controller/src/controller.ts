import type { Context } from '@deepseek-ai/cordis'
import {
  AddedRows,
  aroundListeners,
  authorOf,
  DispatchPatch,
  findSeam,
  HookTable,
  isSeamTaken,
  type Seam,
} from '@dsh-debugger/cordis-internals'
import type { Recorder } from '@dsh-debugger/protocol/profiler'
import type { Instrumentation } from '@dsh-debugger/protocol/runtime'
import { ListenerNames } from './listeners.ts'
import { noticeHandlers } from './settlement.ts'
import { timeAlone, timeListeners } from './timing.ts'

/** Puts the timing patch on a Cordis app and takes it off. It never overwrites a patch that is not its own. */
export class WaterfallController {
  readonly #ctx: Context
  #seam: Seam | null = null
  #names: ListenerNames | undefined
  #patch: DispatchPatch | undefined
  #stopNoticing: (() => void) | undefined

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  instrumentation(): Instrumentation {
    const seam = (this.#seam ??= findSeam(this.#ctx))
    if (!seam) return 'unsupported'
    if (this.#patch?.isActive) return this.#patch.isOnTop ? 'enabled' : 'conflict'
    this.#patch?.remove()
    return isSeamTaken(seam) ? 'conflict' : 'disabled'
  }

  /** Returns false, having changed nothing, unless the state was `disabled`. */
  enable(recorder: Recorder): boolean {
    if (this.instrumentation() !== 'disabled' || !this.#seam) return false
    this.#names ??= new ListenerNames(new HookTable(this.#ctx), new AddedRows(this.#ctx))
    this.#patch = new DispatchPatch(this.#seam, timeListeners(this.#names, recorder))
    this.#stopNoticing ??= noticeHandlers()
    return true
  }

  /**
   * From now on, tells `recorder` of each call of an added plugin's listener that the patch does not. Until the app has
   * such a plugin, no dispatch pays anything for it.
   */
  watchAdded(recorder: Recorder): void {
    const ctx = this.#ctx
    const added = new AddedRows(ctx)
    const names = (this.#names = new ListenerNames(new HookTable(ctx), added))
    added.whenAny(() => aroundListeners(ctx, (hook) => added.include(authorOf(hook)), timeAlone(names, recorder)))
  }

  /** Recording always stops. Dispatches already under way report to their recorders until they end. */
  disable(): void {
    this.#patch?.remove()
    this.#stopNoticing?.()
    this.#stopNoticing = undefined
  }
}
