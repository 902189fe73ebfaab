const NODE_BITS = 2 ** 22

/** Aho and Corasick's: finds any of many words in one pass. Node 0 is the root. */
export class Automaton {
  readonly #edges = new Map<number, number>()
  readonly #begins = new Uint8Array(0x10000)
  readonly #fallbacks = [0]
  /** By node: the word that led to it first, how much of that it stands for, and the longest word that ends there. */
  readonly #nodes: { through: string; depth: number; word?: string }[] = [{ through: '', depth: 0 }]

  constructor(words: string[]) {
    let open = words.map((word) => ({ word, node: 0 }))
    // Level by level, since a node falls back to a shallower one.
    for (let depth = 0; open.length; depth++) {
      for (const path of open) path.node = this.#grow(path.node, path.word, depth)
      open = open.filter(({ word }) => word.length > depth + 1)
    }
  }

  #grow(parent: number, word: string, depth: number): number {
    const code = word.charCodeAt(depth)
    let node = this.#edges.get(code * NODE_BITS + parent)
    if (node === undefined) {
      const fallback = parent && this.#step(this.#fallbacks[parent] ?? 0, code)
      node = this.#nodes.push({ through: word, depth: depth + 1, word: this.#nodes[fallback]?.word }) - 1
      this.#fallbacks.push(fallback)
      this.#edges.set(code * NODE_BITS + parent, node)
      if (!parent) this.#begins[code] = 1
    }
    const reached = this.#nodes[node]
    if (reached && word.length === depth + 1) reached.word = word
    return node
  }

  #step(from: number, code: number): number {
    for (let node = from; node; node = this.#fallbacks[node] ?? 0) {
      const next = this.#edges.get(code * NODE_BITS + node)
      if (next) return next
    }
    return this.#begins[code] ? (this.#edges.get(code * NODE_BITS) ?? 0) : 0
  }

  /** Tells of each word and where it ends. Returns the longest start of a word that the text ends in. */
  scan(text: string, found?: (word: string, end: number) => void): { through: string; depth: number } {
    let node = 0
    for (let at = 0; at < text.length; at++) {
      node = this.#step(node, text.charCodeAt(at))
      const word = node && this.#nodes[node]?.word
      if (word) found?.(word, at + 1)
    }
    return this.#nodes[node] ?? { through: '', depth: 0 }
  }
}
