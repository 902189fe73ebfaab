import { diffArrays } from 'diff'

/** Indexes in the base and the head. Null where that side lacks the item. */
export type Pair = [base: number | null, head: number | null]

/** Myers's search costs the length times the edits, so past this many a cheaper way is used. */
const MAX_EDITS = 400

type Match = [number, number]

/** The longest run of matches that is in order on both sides, given matches in the order of the first. */
function longestIncreasing(matches: Match[]): Match[] {
  interface Link {
    match: Match
    before?: Link
  }
  const ends: Link[] = []
  for (const match of matches) {
    let [low, high] = [0, ends.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((ends[middle]?.match[1] ?? 0) < match[1]) low = middle + 1
      else high = middle
    }
    ends[low] = { match, before: ends[low - 1] }
  }
  const chain: Match[] = []
  for (let link = ends.at(-1); link; link = link.before) chain.push(link.match)
  return chain.reverse()
}

/** Pairs the n-th occurrence of a key on one side with the n-th on the other, and keeps what is in order. */
function matchByOccurrence(a: string[], b: string[]): Match[] {
  const places = Map.groupBy([...b.keys()].reverse(), (index) => b[index])
  return longestIncreasing(
    a.flatMap((key, index): Match[] => {
      const other = places.get(key)?.pop()
      return other === undefined ? [] : [[index, other]]
    }),
  )
}

function commonSubsequence(a: string[], b: string[]): Match[] {
  const changes = diffArrays(a, b, { maxEditLength: MAX_EDITS })
  if (!changes) return matchByOccurrence(a, b)
  const matches: Match[] = []
  let [i, j] = [0, 0]
  for (const { added, removed, count } of changes) {
    if (added) j += count
    else if (removed) i += count
    else for (let left = count; left > 0; left--) matches.push([i++, j++])
  }
  return matches
}

/**
 * Aligns two lists by the first key, what is left between its matches by the second, and so on. What no key matches is
 * paired by position, and the rest stands alone.
 */
export function align<Item>(base: Item[], head: Item[], keys: ((item: Item) => string)[]): Pair[] {
  const pairs: Pair[] = []
  function alignRange(level: number, i: number, baseEnd: number, j: number, headEnd: number): void {
    const key = keys[level]
    if (!key || i === baseEnd || j === headEnd) {
      while (i < baseEnd || j < headEnd) pairs.push([i < baseEnd ? i++ : null, j < headEnd ? j++ : null])
      return
    }
    const [baseStart, headStart] = [i, j]
    for (const [x, y] of commonSubsequence(base.slice(i, baseEnd).map(key), head.slice(j, headEnd).map(key))) {
      alignRange(level + 1, i, baseStart + x, j, headStart + y)
      pairs.push([baseStart + x, headStart + y])
      i = baseStart + x + 1
      j = headStart + y + 1
    }
    alignRange(level + 1, i, baseEnd, j, headEnd)
  }
  alignRange(0, 0, base.length, 0, head.length)
  return pairs
}
