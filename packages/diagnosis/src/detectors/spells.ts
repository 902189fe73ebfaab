const AT_LEAST = 3
const MAX_GAP = 2

export interface Spell<Item> {
  first: Item
  items: Item[]
  /** The run went on for a while without another. */
  isOver: boolean
}

/** Where something happened three times or more, at most two steps apart. */
export function spellsOf<Item extends { stepIndex: number }>(all: Item[], stepCount: number): Spell<Item>[] {
  const spells: Item[][] = []
  for (const item of all.filter(({ stepIndex }) => stepIndex < stepCount)) {
    const spell = spells.at(-1)
    if (spell && item.stepIndex - (spell.at(-1)?.stepIndex ?? 0) <= MAX_GAP) spell.push(item)
    else spells.push([item])
  }
  return spells.flatMap((items) => {
    const [first, last] = [items[0], items.at(-1)]
    return first && last && items.length >= AT_LEAST
      ? { first, items, isOver: stepCount - 1 - last.stepIndex > MAX_GAP }
      : []
  })
}
