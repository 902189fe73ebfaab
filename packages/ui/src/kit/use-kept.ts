import { useRef } from 'preact/hooks'

/** The selected item of a bounded history. It stays readable after newer ones have pushed it out. */
export function useKept<Item extends { id: unknown }>(items: Item[], id: Item['id'] | undefined): Item | undefined {
  const kept = useRef<Item | undefined>(undefined)
  kept.current = items.find((item) => item.id === id) ?? (kept.current?.id === id ? kept.current : undefined)
  return kept.current
}
