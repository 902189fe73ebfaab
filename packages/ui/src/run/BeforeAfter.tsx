import type { RequestChange } from '@dsh-debugger/protocol/sessions'
import type { VNode } from 'preact'
import { useText } from '../environment.ts'
import { PluginName } from './plugins/parts.tsx'
import { Tag } from './row-parts.tsx'

const isLowSurrogate = (text: string, at: number): boolean => /[\udc00-\udfff]/.test(text.charAt(at))

/** How many characters two texts share at their start, and at their end. */
function sharedEnds(a: string, b: string): [number, number] {
  const most = Math.min(a.length, b.length)
  let [head, tail] = [0, 0]
  while (head < most && a[head] === b[head]) head++
  if (isLowSurrogate(a, head)) head--
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++
  return [head, tail > 0 && isLowSurrogate(a, a.length - tail) ? tail - 1 : tail]
}

interface Props {
  before?: string | null
  after?: string | null
  /** The most characters shown ahead of the difference. */
  lead?: number
}

/** Two versions of a text, with what differs marked. A side with no text is left out. */
export function BeforeAfter({ before, after, lead = 160 }: Props): VNode {
  const [head, tail] = sharedEnds(before ?? '', after ?? '')
  const side = (text: string | null | undefined, tone: string, sign: string): VNode | null =>
    typeof text === 'string' ? (
      <div class={tone}>
        <b>{sign}</b>
        {head > lead ? `…${text.slice(head - lead, head)}` : text.slice(0, head)}
        {head + tail ? <mark>{text.slice(head, text.length - tail)}</mark> : text}
        {text.slice(text.length - tail)}
      </div>
    ) : null
  return (
    <div class="dbg-diff">
      {side(before, 'dbg-bad', '−')}
      {side(after, 'dbg-good', '+')}
    </div>
  )
}

export function ChangeCard({ change: { cause, subject, owner, before, after } }: { change: RequestChange }): VNode {
  const text = useText().reports
  return (
    <div class="dbg-change">
      <p>
        <Tag tone={cause === 'compaction' || cause === 'pruning' ? undefined : 'warn'}>{text.causes[cause]}</Tag>
        {subject && <code>{subject}</code>}
        {owner && (
          <span class="dbg-aside">
            {text.owner}: <PluginName of={owner} />
          </span>
        )}
      </p>
      <BeforeAfter before={before} after={after} />
    </div>
  )
}
