/** What a recorded stream adds up to. A migration refuses a reply that says anything else. */
import { isCount, isRecord, isSame, listOf, recordOf, textOf, type Json } from './json.ts'
import { blocksIn, sourceIn } from './messages.ts'
import { isPacked, type Row } from './rows.ts'

interface Part {
  type: unknown
  pieces: unknown[][]
  id?: unknown
  name?: unknown
  /** As its end stated it, which overrides the pieces. */
  block?: Json
}

export class Assembly {
  readonly parts = new Map<unknown, Part>()
  usage: unknown
  #finish: Json = {}
  isEmpty = true
  isMalformed = false

  #part(index: unknown, type: unknown): Part {
    const part = this.parts.get(index) ?? { type, pieces: [] }
    this.parts.set(index, part)
    return part
  }

  #grow(kind: string, { index, id, name }: Json, pieces: unknown[]): void {
    const part = this.#part(index, kind)
    part.pieces.push(pieces)
    if (kind === 'tool-call') [part.id, part.name] = [id, name || part.name]
  }

  /** A run of deltas, whose form has been checked. */
  addRun(type: string, run: Json): void {
    this.isEmpty = false
    if (run.id === '' || run.name === '') this.isMalformed = true
    this.#grow(type.slice(0, -'-chunks'.length), run, listOf(run.texts ?? run.args))
  }

  addChunk(value: unknown): void {
    this.isEmpty = false
    const chunk = recordOf(value)
    const { type, index, block } = chunk
    if (type === 'block-start') this.#part(index, chunk.blockType)
    else if (type === 'block-end' && isRecord(block)) this.#part(index, block.type).block ??= block
    else if (type === 'usage') this.usage = chunk.usage
    else if (type === 'finish') this.#finish = chunk
    else if (type === 'text-delta' || type === 'reasoning-delta' || type === 'tool-call-delta') {
      const isCall = type === 'tool-call-delta'
      const piece = isCall ? chunk.argumentsDelta : chunk.text
      const texts = isCall ? [piece, chunk.id, 'name' in chunk ? chunk.name : ''] : [piece]
      if (!isCount(index) || texts.some((text) => typeof text !== 'string')) this.isMalformed = true
      this.#grow(type.slice(0, -'-delta'.length), chunk, [piece])
    } else this.isMalformed = true
  }

  addRow({ type, data }: Row): void {
    if (isPacked(type)) this.addRun(type, data)
    else this.addChunk(data.chunk)
  }

  /** Whether a reply has the stream's blocks, usage and state for the provider. */
  agreesWith(reply: Row): boolean {
    const all = Array.from(this.parts, ([index, { type, pieces, id = `call-${index}`, name = '', block }]): Json => {
      if (block) return block
      const text = pieces.flat().join('')
      return type === 'tool-call' ? { type, id, name, arguments: text } : { type, text }
    })
    // A reply that ran out of tokens keeps none of its calls.
    const isCut = recordOf(this.#finish.reason).kind === 'max-tokens'
    const isKept = (_: unknown, at: number): boolean => !isCut || all[at]?.type !== 'tool-call'
    const isProse = ({ type, text }: Json): boolean =>
      (type === 'text' || type === 'reasoning') && textOf(text).trim() !== ''
    const blocks = all.filter(reply.data.interrupted === true ? isProse : isKept)

    let state = this.#finish.replayState
    const { response, blocks: notes } = recordOf(state)
    if (notes !== undefined && listOf(notes).length !== all.length) state = undefined
    else if (notes !== undefined && !all.every(isKept)) state = { response, blocks: listOf(notes).filter(isKept) }
    return (
      isSame(blocksIn(reply), blocks) &&
      isSame(reply.data.usage, this.usage) &&
      isSame(sourceIn(reply).replayState, state)
    )
  }
}
