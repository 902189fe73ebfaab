/** Shares out V8's profiles by package. */
import type { HeapProfiler, Profiler, Runtime } from 'node:inspector'
import type { Blame, Blamer } from '@dsh-debugger/cordis-internals'
import type { Hotspot } from '@dsh-debugger/protocol/costs'

const MAX_HOTSPOTS = 20
/** Where the profiles themselves are made, and held. */
const OWN_WORK = new Set(['post', '#onMessage'])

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
  const open: [Node, Blame | undefined][] = tree.root ? [[tree.root, undefined]] : []
  for (let next = open.pop(); next; next = open.pop()) {
    const [node, outer] = next
    const { functionName: name, url, lineNumber, columnNumber } = node.callFrame
    if (OWN_WORK.has(name) && url === 'node:inspector') continue
    const blame = blamer.enter({ name, file: url, line: lineNumber + 1, column: columnNumber + 1 }, outer)
    for (const child of tree.childrenOf(node)) open.push([child, blame])
    const amount = tree.amountOf(node)
    if (!amount || name === '(idle)') continue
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

/** In ms. */
export function cpuShares(
  { nodes, samples = [], timeDeltas = [] }: Profiler.Profile,
  blamer: Blamer,
): Map<string, Share> {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const ms = new Map<number, number>()
  // A sample lasts until the next. The wait for the first is the profiler's own start.
  samples.forEach((id, at) => ms.set(id, (ms.get(id) ?? 0) + (timeDeltas[at + 1] ?? 0) / 1000))
  const childrenOf = ({ children = [] }: Profiler.ProfileNode): Profiler.ProfileNode[] =>
    children.flatMap((id) => byId.get(id) ?? [])
  return sharesOf({ root: nodes[0], childrenOf, amountOf: ({ id }) => ms.get(id) ?? 0 }, blamer)
}

/** In bytes. */
export function heapShares({ head }: HeapProfiler.SamplingHeapProfile, blamer: Blamer): Map<string, Share> {
  return sharesOf({ root: head, childrenOf: (node) => node.children, amountOf: (node) => node.selfSize }, blamer)
}
