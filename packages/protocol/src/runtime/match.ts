import type { PluginRow } from './shapes.ts'

/** What a search of the plugins means, on every surface: part of a name, row, package or awaited service, or a uid. */
export function matchesPlugin(plugin: PluginRow, query: string): boolean {
  const wanted = query.trim().toLowerCase()
  const texts = [plugin.label, plugin.row, plugin.package, ...plugin.waitingFor]
  return String(plugin.uid) === wanted || texts.some((text) => text?.toLowerCase().includes(wanted))
}
