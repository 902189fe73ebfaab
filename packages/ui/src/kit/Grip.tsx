import type { RefObject, VNode } from 'preact'
import { useState } from 'preact/hooks'

interface Props {
  /** The edge of the pane that it lies on. */
  edge: 'top' | 'left'
  label: string
  pane: RefObject<HTMLElement | null>
  onResize(pixels: number): void
}

const STEPS = { top: { ArrowUp: 32, ArrowDown: -32 }, left: { ArrowLeft: 32, ArrowRight: -32 } }

/** Resizes a pane, by dragging or by the arrow keys. */
export function Grip({ edge, label, pane, onResize }: Props): VNode {
  const top = edge === 'top'
  const [percent, setPercent] = useState(50)
  const size = (): number => (top ? pane.current?.offsetHeight : pane.current?.offsetWidth) ?? 0
  const announce = (): void => setPercent(Math.round((100 * size()) / (top ? innerHeight : innerWidth)))
  return (
    <div
      class={`dbg-grip dbg-grip-${edge}`}
      role="separator"
      aria-orientation={top ? 'horizontal' : 'vertical'}
      aria-label={label}
      aria-valuenow={percent}
      tabIndex={0}
      onFocus={announce}
      onKeyUp={announce}
      onKeyDown={({ key }) => {
        const step = Object.entries(STEPS[edge]).find(([name]) => name === key)?.[1]
        if (step) onResize(size() + step)
      }}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const box = currentTarget.hasPointerCapture(pointerId) && pane.current?.getBoundingClientRect()
        if (box) onResize(top ? box.bottom - clientY : box.right - clientX)
      }}
    />
  )
}
