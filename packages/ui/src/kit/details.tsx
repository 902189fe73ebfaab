import type { ComponentChildren, VNode } from 'preact'
import { useText } from '../environment.ts'
import { IconButton } from './controls.tsx'

/** The pane beside a table that shows its selected row. */
export function Details({
  title,
  onClose,
  children,
}: {
  title: string
  onClose(): void
  children: ComponentChildren
}): VNode {
  return (
    <aside class="dbg-details" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <IconButton icon="close" label={useText().closeDetails} onClick={onClose} />
      </header>
      <div class="dbg-details-body" tabIndex={0}>
        {children}
      </div>
    </aside>
  )
}

/** A fact with no value is left out. */
export function Facts({ facts }: { facts: [label: string, value: ComponentChildren][] }): VNode {
  const known = facts.filter(([, value]) => value !== undefined && value !== null)
  return (
    <dl class="dbg-facts">
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="dbg-section">
      <h4>{title}</h4>
      {children}
    </section>
  )
}

export function Names({ names }: { names: string[] }): VNode {
  const text = useText()
  if (!names.length) return <span class="dbg-dim">{text.none}</span>
  return (
    <span class="dbg-names">
      {names.map((name) => (
        <code key={name}>{name}</code>
      ))}
    </span>
  )
}
