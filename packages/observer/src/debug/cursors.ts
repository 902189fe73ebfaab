import { randomUUID } from 'node:crypto'
import { DebuggerError } from '@dsh-debugger/protocol'
import type { Catalog } from '@dsh-debugger/protocol/runtime'

const MAX_CURSORS = 8
const DEFAULT_LIMIT = 100

interface Position<Item> {
  all: Item[]
  offset: number
}

export interface PageRequest {
  limit?: number
  cursor?: string
}

type Lists<Items> = { [Name in keyof Items]?: Map<string, Position<Items[Name]>> }

/** A cursor holds the list as it was at the first page, so that paging a changing runtime skips and repeats nothing. */
export class Cursors<Items> {
  readonly #lists: Lists<Items> = {}
  /** Oldest first, each with the way to forget it. */
  readonly #open = new Map<string, () => void>()

  /** Throws unless the cursor is absent or can be used. */
  check(name: keyof Items & string, cursor: string | undefined): void {
    if (cursor === undefined || this.#lists[name]?.has(cursor)) return
    throw new DebuggerError(
      'invalid-arguments',
      `That cursor is not open for ${name}: each works once, and a session keeps ${MAX_CURSORS}. Start again without it.`,
    )
  }

  page<Name extends keyof Items>(
    name: Name,
    list: () => Items[Name][],
    request: PageRequest = {},
  ): Catalog<Items[Name]> {
    const { limit = DEFAULT_LIMIT, cursor = null } = request
    const positions = (this.#lists[name] ??= new Map<string, Position<Items[Name]>>())
    const { all, offset } = (cursor !== null && positions.get(cursor)) || { all: list(), offset: 0 }
    if (cursor !== null) this.#close(cursor)

    const items = all.slice(offset, offset + limit)
    const nextCursor = offset + limit < all.length ? randomUUID() : null
    if (nextCursor !== null) {
      positions.set(nextCursor, { all, offset: offset + limit })
      this.#open.set(nextCursor, () => positions.delete(nextCursor))
      for (const oldest of [...this.#open.keys()].slice(0, -MAX_CURSORS)) this.#close(oldest)
    }
    const counts = { limit, returned: items.length, total: all.length }
    return { items, window: { bounded: true, ...counts, truncated: nextCursor !== null, cursor, nextCursor } }
  }

  #close(cursor: string): void {
    this.#open.get(cursor)?.()
    this.#open.delete(cursor)
  }
}
