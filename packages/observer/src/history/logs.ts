import type { Context, Message } from '@deepseek-ai/cordis'
import { exportLogs, originOf } from '@dsh-debugger/cordis-internals'
import { LOG_LEVELS, windowOf, type LogEntry, type LogLevel, type LogSearch } from '@dsh-debugger/protocol/runtime'
import { logText } from './log-text.ts'
import { Ring } from './ring.ts'

const ENTRIES_PER_PLUGIN = 200
const MAX_PLUGINS = 200

export interface LogQuery {
  plugin?: string
  level?: LogLevel
  limit?: number
}

/** The latest `ctx.logger` output of each plugin, so that a chatty one cannot push out the others. */
export class LogBuffer {
  readonly #byPlugin = new Map<string, Ring<LogEntry>>()

  constructor(ctx: Context) {
    exportLogs(ctx, (message) => this.#add(message))
  }

  search({ plugin, level = 'debug', limit = Infinity }: LogQuery = {}): LogSearch {
    const all = [...this.#byPlugin.values()].flatMap((ring) => ring.oldestFirst()).sort((a, b) => b.id - a.id)
    const matches = all.filter(
      (entry) =>
        LOG_LEVELS.indexOf(entry.level) <= LOG_LEVELS.indexOf(level) &&
        (plugin === undefined || [entry.label, entry.row, entry.logger].includes(plugin)),
    )
    const { items, window } = windowOf(matches, all.length, limit)
    return { generatedAt: Date.now(), entries: items, window }
  }

  #add({ sn, ts, type, name, args, fiber: reference }: Message): void {
    const fiber = reference?.deref()
    const origin = fiber ? originOf(fiber) : { label: name, row: null, package: null }
    const ring = this.#byPlugin.get(origin.label) ?? new Ring(ENTRIES_PER_PLUGIN)
    const uid = fiber?.uid ?? null
    ring.push({ id: sn, timestamp: ts, level: type, logger: name, uid, ...origin, text: logText(args) })

    // The map's order is that of last use, so the plugin that has been silent longest is the one to go.
    this.#byPlugin.delete(origin.label)
    this.#byPlugin.set(origin.label, ring)
    const [quietest] = this.#byPlugin.keys()
    if (this.#byPlugin.size > MAX_PLUGINS && quietest !== undefined) this.#byPlugin.delete(quietest)
  }
}
