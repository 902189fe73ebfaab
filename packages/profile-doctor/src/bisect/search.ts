/**
 * A set that fails, and from which no member can be left out. `items` as a whole must fail. It is empty if nothing is
 * needed to fail. Each member costs a binary search for the shortest prefix that still fails beside those already found.
 */
export async function smallestFailing<Item>(
  items: Item[],
  fails: (subset: Item[]) => Promise<boolean>,
): Promise<Item[]> {
  const found: Item[] = []
  for (let rest = items; rest.length;) {
    let [low, high] = [1, rest.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (await fails([...rest.slice(0, middle), ...found])) high = middle
      else low = middle + 1
    }
    // Only here has no trial passed yet, so that the failure may need none of them.
    if (low === 1 && !found.length && (await fails([]))) return []
    found.unshift(...rest.slice(low - 1, low))
    rest = rest.slice(0, low - 1)
    if (rest.length && (await fails([...found]))) break
  }
  return found
}

/** `items` and all that they need, each after what it needs. */
export function withNeeds<Item>(items: Item[], needsOf: (item: Item) => Iterable<Item>): Item[] {
  const seen = new Set<Item>()
  const visit = (item: Item): Item[] => {
    if (seen.has(item)) return []
    seen.add(item)
    return [...[...needsOf(item)].flatMap(visit), item]
  }
  return items.flatMap(visit)
}
