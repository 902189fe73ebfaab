import type { Signal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

interface Props<Id> {
  label: string
  ids: readonly Id[]
  selected: Signal<Id>
  titleOf(id: Id): ComponentChildren
  /** Drawn as joined buttons, for a choice inside a view. */
  segmented?: boolean
}

/** One tab stop. Left, Right, Home and End move between the tabs. */
export function Tabs<Id extends string>({ label, ids, selected, titleOf, segmented }: Props<Id>): VNode {
  const list = useRef<HTMLDivElement>(null)
  const at = ids.indexOf(selected.value)
  useLayoutEffect(() => {
    const tab = list.current?.querySelector<HTMLElement>('[aria-selected=true]')
    if (list.current?.contains(document.activeElement)) tab?.focus()
  }, [at])

  function onKeyDown(event: KeyboardEvent): void {
    const moves = { ArrowRight: (at + 1) % ids.length, ArrowLeft: at - 1, Home: 0, End: -1 }
    const target = Object.entries(moves).find(([key]) => key === event.key)?.[1]
    if (target === undefined) return
    selected.value = ids.at(target) ?? selected.value
    event.preventDefault()
  }

  return (
    <div
      ref={list}
      class={segmented ? 'dbg-segments' : 'dbg-tabs'}
      role="tablist"
      aria-label={label}
      onKeyDown={onKeyDown}
    >
      {ids.map((id, index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={index === at}
          tabIndex={index === at ? 0 : -1}
          onClick={() => (selected.value = id)}
        >
          {titleOf(id)}
        </button>
      ))}
    </div>
  )
}
