import type { RunEvent } from '@dsh-debugger/session-log'

export type Wire = 'chat' | 'messages'

/** The host that sent a step. In a migrated log that is not the one whose format the log has. */
export interface Sender {
  /** The format that it wrote. Those up to 2 cannot be told apart once migrated, and are all 0. */
  format: number
  wire: Wire
}

/** What the events say of one process's part of a run. */
interface Stint {
  prompt?: 'in-header' | 'message'
  wire?: Wire
}

/** A run is resumed by one process after another, each perhaps a later release than the last. */
export class Stints {
  readonly #format: number
  readonly #all: Stint[] = [{}]

  constructor(format: number) {
    this.#format = format
  }

  get current(): number {
    return this.#all.length - 1
  }

  push(event: RunEvent): void {
    const stint = this.#all[this.current] ?? {}
    if (event.kind === 'resumed' || event.kind === 'inherited-end') this.#all.push({})
    else if (event.kind === 'reply') stint.wire = event.wire ?? stint.wire
    else if ((event.kind === 'message' || event.kind === 'replacement') && event.message.role === 'system')
      stint.prompt ??= event.message.wasInHeader ? 'in-header' : 'message'
  }

  senderOf(index: number): Sender {
    if (this.#format < 3) return { format: 0, wire: 'chat' }
    // No two releases have the same prompt, so a stint that wrote none is of the release before it.
    const first = this.#all.findLastIndex(({ prompt }, at) => at <= index && prompt)
    if (this.#all[first]?.prompt === 'in-header') return { format: 0, wire: 'chat' }
    const next = this.#all.findIndex(({ prompt }, at) => at > index && prompt)
    const own =
      this.#all[index]?.wire ??
      this.#all.slice(Math.max(first, 0), next < 0 ? undefined : next).find(({ wire }) => wire)?.wire
    const isOlder = this.#format < 4 || this.#all.slice(index).some(({ wire }) => wire === 'chat')
    const wire = own ?? (isOlder ? 'chat' : 'messages')
    return { format: wire === 'chat' ? 3 : this.#format, wire }
  }
}
