import type { ServiceRow } from '@dsh-debugger/protocol/runtime'

/** `parent` is the deepest service that it builds on. */
export interface Placed {
  name: string
  depth: number
  row: number
  parent?: string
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
 * Hangs each service on the deepest one that it needs. That makes trees, in which no lines cross, and still puts every
 * service to the right of all that it needs. Missing services come first, then the largest trees.
 */
export function layOut(services: ServiceRow[]): Placed[] {
  const needs = needsOf(services)
  const nodes = new Map<string, Placed>()
  const started = new Set<string>()
  function visit(name: string): Placed | undefined {
    // One that is started but has no node yet closes a cycle.
    if (started.has(name)) return nodes.get(name)
    started.add(name)
    const [deepest] = (needs.get(name) ?? []).flatMap((other) => visit(other) ?? []).sort((a, b) => b.depth - a.depth)
    nodes.set(name, { name, depth: deepest ? deepest.depth + 1 : 0, row: 0, parent: deepest?.name })
    return nodes.get(name)
  }
  for (const { name } of services) visit(name)

  const children = Map.groupBy(nodes.values(), ({ parent }) => parent)
  const weights = new Map(services.map((service) => [service.name, isMissing(service) ? services.length : 1]))
  const weightOf = (name: string): number => weights.get(name) ?? 0
  // Children were added after their parents.
  for (const { name, parent } of [...nodes.values()].toReversed())
    if (parent !== undefined) weights.set(parent, weightOf(parent) + weightOf(name))

  let row = 0
  function placeUnder(parent: string | undefined): Placed[] {
    const below = children.get(parent)?.toSorted((a, b) => weightOf(b.name) - weightOf(a.name)) ?? []
    if (!below.length) row++
    return below.flatMap((node) => [{ ...node, row }, ...placeUnder(node.name)])
  }
  return placeUnder(undefined)
}
