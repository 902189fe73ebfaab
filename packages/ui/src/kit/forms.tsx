import type { Tone } from '@dsh-debugger/protocol'
import type { Signal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useText } from '../environment.ts'
import { Button } from './controls.tsx'
import type { Job } from './job.ts'

interface FieldProps {
  label: string
  value: Signal<string>
  placeholder?: string
  /** Makes it a text area this high. */
  lines?: number
}

export function Field({ label, value, placeholder, lines }: FieldProps): VNode {
  const shared = {
    'aria-label': label,
    placeholder,
    spellcheck: false,
    value: value.value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => (value.value = currentTarget.value),
  }
  return (
    <label class="dbg-field">
      <span>{label}</span>
      {lines ? <textarea rows={lines} {...shared} /> : <input {...shared} />}
    </label>
  )
}

export function Check({ label, on }: { label: string; on: Signal<boolean> }): VNode {
  return (
    <label class="dbg-check">
      <input type="checkbox" checked={on.value} onChange={() => (on.value = !on.value)} />
      {label}
    </label>
  )
}

interface FormProps {
  /** Its first field takes the focus. */
  focus?: boolean
  onSubmit(): void
  children: ComponentChildren
}

export function Form({ focus, onSubmit, children }: FormProps): VNode {
  const form = useRef<HTMLFormElement>(null)
  useLayoutEffect(() => void (focus && form.current?.querySelector<HTMLElement>('textarea, input')?.focus()), [])
  function submit(event: Event): void {
    event.preventDefault()
    onSubmit()
  }
  return (
    <form ref={form} class="dbg-stack" onSubmit={submit}>
      {children}
    </form>
  )
}

export function Submit({ children }: { children: string }): VNode {
  return (
    <button type="submit" class="dbg-button dbg-primary">
      {children}
    </button>
  )
}

/** A message inside a card or a form, with any buttons that answer it. */
export function Note({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <div class={`dbg-note dbg-${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  )
}

interface AskProps {
  question: string
  yes: string
  onYes(): void
  onNo(): void
}

/** Comes before what costs money or changes files. The focus starts on Cancel, so a second Enter does no harm. */
export function Ask({ question, yes, onYes, onNo }: AskProps): VNode {
  const text = useText()
  const buttons = useRef<HTMLSpanElement>(null)
  useLayoutEffect(() => buttons.current?.querySelector<HTMLElement>('button:last-child')?.focus(), [])
  function declineOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return
    event.stopPropagation()
    onNo()
  }
  return (
    <Note tone="warn">
      <span>{question}</span>
      <span ref={buttons} class="dbg-actions" onKeyDown={declineOnEscape}>
        <Button primary onClick={onYes}>
          {yes}
        </Button>
        <Button onClick={onNo}>{text.cancel}</Button>
      </span>
    </Note>
  )
}

/** A job's error. With `busy`, also that it is under way, and a way to cancel it. */
export function JobNote({ job, busy }: { job: Job<unknown>; busy?: string }): VNode | null {
  const text = useText()
  const state = job.state.value
  if (state.error) return <Note tone="bad">{state.error.message}</Note>
  if (!state.busy || !busy) return null
  return (
    <Note tone="muted">
      <span>{busy}</span>
      <Button onClick={() => job.reset()}>{text.cancel}</Button>
    </Note>
  )
}

/** Keys pressed in one are text, and no shortcut. */
export const isTextBox = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement
