import type { RefObject } from 'preact'
import { useEffect } from 'preact/hooks'

const REMEMBERED = 32

/**
 * A control is often gone once it is pressed, and the focus would fall to the top of the page. This gives it to the
 * last tab stop that had it and is still there, else to the view's table, else to the frame.
 */
export function useKeptFocus(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const frame = ref.current
    if (!frame) return undefined
    let visited: HTMLElement[] = []

    function note({ target }: FocusEvent): void {
      if (target instanceof HTMLElement) visited = [...visited.slice(-REMEMBERED), target]
    }
    // Removing the focused element reports a focusout too, just before the element goes.
    function forgetIfLeft(): void {
      const left = visited.at(-1)
      setTimeout(() => {
        if (left?.isConnected && !frame?.contains(document.activeElement)) visited = []
      })
    }
    const observer = new MutationObserver(() => {
      if (document.activeElement !== document.body || visited.at(-1)?.isConnected !== false) return
      const earlier = visited.findLast(({ isConnected, tabIndex }) => isConnected && tabIndex >= 0)
      const heir = earlier ?? frame.querySelector<HTMLElement>('.dbg-table') ?? frame
      heir.focus({ preventScroll: true })
    })

    frame.addEventListener('focusin', note)
    frame.addEventListener('focusout', forgetIfLeft)
    observer.observe(frame, { childList: true, subtree: true })
    return () => {
      frame.removeEventListener('focusin', note)
      frame.removeEventListener('focusout', forgetIfLeft)
      observer.disconnect()
    }
  }, [])
}
