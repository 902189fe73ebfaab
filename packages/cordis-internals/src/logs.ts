import type { Context, Message } from '@deepseek-ai/cordis'

const DEBUG_LEVEL = 3

let lastExporterKey = 0

/** Hands over what was logged before, then every later message, for as long as `ctx` lives. */
export function exportLogs(ctx: Context, receive: (message: Message) => void): void {
  const { buffer, exporters } = ctx.logger
  for (const message of buffer) receive(message)
  // The disposer that `logger.exporter()` returns in Cordis 4.0.1 removes the latest exporter, whoever added it.
  const key = --lastExporterKey
  ctx.effect(() => {
    exporters.set(key, { levels: { default: DEBUG_LEVEL }, export: receive })
    return () => void exporters.delete(key)
  }, 'log exporter')
}
