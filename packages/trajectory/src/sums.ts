/** Adds two figures of which either may be unknown. The sum is unknown only when both are. */
export function add(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined ? b : a + (b ?? 0)
}

/** Clocks in a log can go backwards, and some logs have none. */
export function elapsed(from: number | undefined, to: number | undefined): number | undefined {
  return from === undefined || to === undefined ? undefined : Math.max(0, to - from)
}

export function total<Item>(items: Item[], figure: (item: Item) => number | undefined): number | null {
  return items.reduce<number | undefined>((sum, item) => add(sum, figure(item)), undefined) ?? null
}
