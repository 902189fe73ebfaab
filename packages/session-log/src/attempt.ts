import type { EventBody, Usage } from './events.ts'
import type { Chunk, PackedChunks } from './records.ts'

type Attempt = Extract<EventBody, { kind: 'attempt' }>

/** Gathers the chunks of one model request, of which only the first token's time and the ending matter here. */
export class AttemptBuilder {
  #open = false
  #firstTokenAt: number | undefined
  #usage: Usage | undefined

  /** Returns the attempt when this chunk finishes it. */
  addChunk(chunk: Chunk, time: number | undefined): Attempt | undefined {
    this.#open = true
    if (chunk.text || chunk.argumentsDelta || chunk.name) this.#firstTokenAt ??= time
    if (chunk.usage) this.#usage = chunk.usage
    return chunk.type === 'finish' ? this.close(chunk.reason) : undefined
  }

  addPacked({ dt, name, texts, args }: PackedChunks, time0: number | undefined): void {
    this.#open = true
    if (this.#firstTokenAt !== undefined || time0 === undefined) return
    const first = name ? 0 : (texts ?? args ?? []).findIndex(Boolean)
    if (first >= 0) this.#firstTokenAt = dt.slice(0, first).reduce((time, gap) => time + gap, time0)
  }

  /** Ends the open attempt, if there is one. A cancelled stream has no finish chunk. */
  close(reason?: Chunk['reason']): Attempt | undefined {
    if (!this.#open) return undefined
    const ending = { finish: reason?.kind, failure: reason?.failure }
    const attempt: Attempt = { kind: 'attempt', ...ending, usage: this.#usage, firstTokenAt: this.#firstTokenAt }
    this.#open = false
    this.#firstTokenAt = this.#usage = undefined
    return attempt
  }
}
