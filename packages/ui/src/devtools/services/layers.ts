import type { ServiceRow } from '@dsh-debugger/protocol/runtime'

export interface Layers {
  /** Service names. Each builds only on those in earlier layers. */
  layers: string[][]
  edges: [from: string, to: string][]
}

export const isMissing = ({ providers }: ServiceRow): boolean => providers.length === 0

/** For each service, the others that its providers need. */
export function needsOf(services: ServiceRow[]): Map<string, string[]> {
  const uses = services.flatMap(({ name, consumers }) => consumers.map(({ uid }) => ({ uid, name })))
  const byPlugin = Map.groupBy(uses, ({ uid }) => uid)
  return new Map(
    services.map(({ name, providers }) => {
      const needed = providers.flatMap(({ uid }) => byPlugin.get(uid) ?? []).map((use) => use.name)
      return [name, [...new Set(needed)].filter((other) => other !== name)]
    }),
  )
}

/**
 * Lays services out by depth. To stay readable it leaves out an edge that a longer path implies, the edge that closes
 * a cycle, and a service with no edge.
 */
export function layersOf(services: ServiceRow[]): Layers {
  const needs = needsOf(services)
  const done = new Map<string, { depth: number; direct: string[]; reach: Set<string> }>()
  const started = new Set<string>()
  function visit(name: string): void {
    if (started.has(name)) return
    started.add(name)
    for (const other of needs.get(name) ?? []) visit(other)
    const below = (needs.get(name) ?? []).flatMap((other) => {
      const node = done.get(other)
      return node ? { other, ...node } : []
    })
    const implied = new Set(below.flatMap(({ reach }) => [...reach]))
    const direct = below.map(({ other }) => other).filter((other) => !implied.has(other))
    const depth = Math.max(-1, ...below.map((node) => node.depth)) + 1
    done.set(name, { depth, direct, reach: new Set([...implied, ...direct]) })
  }
  for (const { name } of services) visit(name)

  const edges = [...done].flatMap(([name, { direct }]) => direct.map((other): [string, string] => [other, name]))
  const linked = new Set(edges.flat())
  const layers: string[][] = []
  for (const [name, { depth }] of done) if (linked.has(name)) (layers[depth] ??= []).push(name)

  // The most needed come first, and each later service near those that it needs, so that few edges cross.
  const rowOf = new Map<string, number>()
  function rank(name: string): number {
    const rows = done.get(name)?.direct.map((other) => rowOf.get(other) ?? 0) ?? []
    if (rows.length) return rows.reduce((sum, row) => sum + row) / rows.length
    return -[...done.values()].filter(({ reach }) => reach.has(name)).length
  }
  for (const layer of layers) {
    const ranks = new Map(layer.map((name) => [name, rank(name)]))
    layer.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0)).forEach((name, row) => rowOf.set(name, row))
  }
  return { layers, edges }
}
