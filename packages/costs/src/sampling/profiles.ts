/** Shares out V8's profiles by package. */
import type { HeapProfiler, Profiler, Runtime } from 'node:inspector'
import type { Blamer } from '@dsh-debugger/cordis-internals'
import type { Hotspot } from '@dsh-debugger/protocol/costs'

const MAX_HOTSPOTS = 20

export interface Share {
  total: number
  /** The largest first. */
  spots: Hotspot[]
}

interface Tree<Node> {
  root: Node | undefined
  childrenOf(node: Node): Node[]
  amountOf(node: Node): number
}

function sharesOf<Node extends { callFrame: Runtime.CallFrame }>(tree: Tree<Node>, blamer: Blamer): Map<string, Share> {
  const sums = new Map<string, { total: number; spots: Map<string, Hotspot> }>()
  for (const [node, blame] of blamer.walk(tree.root, tree.childrenOf)) {
    const amount = tree.amountOf(node)
    if (!amount || node.callFrame.functionName === '(idle)') continue
    const { package: owner, spot } = blamer.describe(blame)
    const sum = sums.get(owner) ?? { total: 0, spots: new Map() }
    const key = JSON.stringify(spot)
    sums.set(owner, sum)
    sum.total += amount
    sum.spots.set(key, { ...spot, amount: amount + (sum.spots.get(key)?.amount ?? 0) })
  }
  const largest = (spots: Iterable<Hotspot>): Hotspot[] =>
    [...spots]
      .sort((a, b) => b.amount - a.amount)
      .slice(0, MAX_HOTSPOTS)
      .map((spot) => ({ ...spot, amount: Math.round(spot.amount) }))
      .filter(({ amount }) => amount)
  return new Map(
    [...sums].map(([owner, { total, spots }]) => [owner, { total: Math.round(total), spots: largest(spots.values()) }]),
  )
}

/** In ms, of the profile's last `lastMs`. What comes before is the profiler's own start. */
export function cpuShares(
  { nodes, samples = [], timeDeltas = [], startTime, endTime }: Profiler.Profile,
  lastMs: number,
  blamer: Blamer,
): Map<string, Share> {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const ms = new Map<number, number>()
  let at = startTime
  for (const [index, id] of samples.entries()) {
    at += timeDeltas[index] ?? 0
    // A sample lasts until the next.
    if (at >= endTime - lastMs * 1000) ms.set(id, (ms.get(id) ?? 0) + (timeDeltas[index + 1] ?? 0) / 1000)
  }
  const childrenOf = ({ children = [] }: Profiler.ProfileNode): Profiler.ProfileNode[] =>
    children.flatMap((id) => byId.get(id) ?? [])
  return sharesOf({ root: nodes[0], childrenOf, amountOf: ({ id }) => ms.get(id) ?? 0 }, blamer)
}

/** In bytes. */
export function heapShares({ head }: HeapProfiler.SamplingHeapProfile, blamer: Blamer): Map<string, Share> {
  return sharesOf({ root: head, childrenOf: (node) => node.children, amountOf: (node) => node.selfSize }, blamer)
}
