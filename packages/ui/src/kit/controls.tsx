import type { Tone } from '@dsh-debugger/protocol'
import type { Signal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { Icon, type IconName } from './Icon.tsx'

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="dbg-icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  )
}

export function Button({ children, onClick }: { children: ComponentChildren; onClick(): void }): VNode {
  return (
    <button type="button" class="dbg-button" onClick={onClick}>
      {children}
    </button>
  )
}

export function Link({ children, onClick }: { children: ComponentChildren; onClick(): void }): VNode {
  return (
    <button type="button" class="dbg-link" onClick={onClick}>
      {children}
    </button>
  )
}

export function SearchBox({ label, query }: { label: string; query: Signal<string> }): VNode {
  return (
    <label class="dbg-search">
      <Icon name="search" size={13} />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        spellcheck={false}
        value={query.value}
        onInput={(event) => (query.value = event.currentTarget.value)}
      />
    </label>
  )
}

export function Toggle({ label, count, on }: { label: string; count?: number; on: Signal<boolean> }): VNode {
  return (
    <button type="button" class="dbg-button" aria-pressed={on.value} onClick={() => (on.value = !on.value)}>
      {label}
      {count ? <span class="dbg-count">{count}</span> : null}
    </button>
  )
}

/** A state in words, with its colour on a dot, so that it never rests on colour alone. */
export function Status({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return <span class={`dbg-status dbg-${tone}`}>{children}</span>
}
