import { partsOf, type RunEvent, type ToolDefinition } from '@dsh-debugger/session-log'

/** The tools that a series of requests began with, and the messages that have told of changes since. */
export interface ToolHistory {
  first: ToolDefinition[]
  updates: { seq: number; added: ToolDefinition[] }[]
}

/** Follows the tools as a host does that can tell the model of a change and leave the request's start alone. */
export class ToolSeries {
  #history: ToolHistory | undefined
  #active: ToolDefinition[] = []
  #declared = new Map<string, string>()
  #told = new Set<string>()
  #isWhole: boolean | undefined

  /** Undefined where the messages do not account for the tools on offer, which are then all declared anew. */
  get history(): ToolHistory | undefined {
    this.#isWhole ??= this.#active.length === this.#told.size && this.#active.every(({ name }) => this.#told.has(name))
    return this.#isWhole ? this.#history : undefined
  }

  header({ header: { tools }, startsSeries }: Extract<RunEvent, { kind: 'header' }>): void {
    const texts = new Map(tools.map((tool) => [tool.name, JSON.stringify(tool)]))
    const isRedeclared = [...texts].some(([name, text]) => (this.#declared.get(name) ?? text) !== text)
    this.#active = tools
    this.#isWhole = undefined
    if (this.#history && !startsSeries && !isRedeclared) return
    this.#history = { first: tools, updates: [] }
    this.#declared = texts
    this.#told = new Set(texts.keys())
  }

  update({ seq, message }: Extract<RunEvent, { kind: 'message' }>): void {
    const added: ToolDefinition[] = []
    this.#isWhole = undefined
    for (const part of partsOf(message)) {
      if (part.type === 'tool-removal') this.#told.delete(part.name)
      if (part.type !== 'tool-addition') continue
      this.#told.add(part.name)
      added.push(...this.#active.filter(({ name }) => name === part.name))
    }
    for (const tool of added) this.#declared.set(tool.name, JSON.stringify(tool))
    this.#history &&= { ...this.#history, updates: [...this.#history.updates, { seq, added }] }
  }
}
