import type { FiberRef } from '@dsh-debugger/protocol/runtime'

/** The context of each of the latest dispatches, in a ring. It holds no argument and no live object. */
export class DispatchJournal {
  readonly #contexts: (FiberRef | null)[] = []
  readonly #capacity: number
  #written = 0

  constructor(capacity: number) {
    this.#capacity = capacity
  }

  get retained(): number {
    return this.#contexts.length
  }

  record(thisFiber: FiberRef | null): void {
    this.#contexts[this.#written++ % this.#capacity] = thisFiber
  }

  hitsOn(uid: number): number {
    return this.#contexts.filter((context) => context?.uid === uid).length
  }
}
