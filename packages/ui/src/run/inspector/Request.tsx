import type { WireGap } from '@dsh-debugger/protocol/sessions'
import type { VNode } from 'preact'
import { useCall, useText } from '../../environment.ts'
import { CopyButton } from '../../kit/CopyButton.tsx'
import { Banner, Loaded } from '../../kit/states.tsx'
import { usePolled } from '../../kit/use-polled.ts'
import { asText } from '../row-parts.tsx'
import { keyOfPlace, type StepPlace } from '../state.ts'

/** Laying out more would stall the page. Copy takes all of it. */
const MAX_SHOWN = 200_000

interface Body {
  exact: string
  indented: string
  gaps: WireGap[]
  isFinal: boolean
}

/** The body as it was sent. It is fetched only here, since it holds the whole conversation. */
export function Request({ place }: { place: StepPlace }): VNode {
  const text = useText().inspector
  const call = useCall()
  const polled = usePolled<Body>(keyOfPlace(place), async (signal, previous) => {
    if (previous?.isFinal) return previous
    const { wire, wireGaps: gaps = [], row } = await call('session_step', { ...place, wire: true, messages: 0 }, signal)
    return { exact: JSON.stringify(wire), indented: asText(wire), gaps, isFinal: row.status !== 'running' }
  })
  return (
    <Loaded polled={polled}>
      {({ exact, indented, gaps }) => (
        <>
          {gaps.length > 0 && (
            <Banner tone="warn">
              {[text.notWhole, ...gaps.map(({ kind, subject }) => text.gaps[kind](subject))].join(' ')}
            </Banner>
          )}
          <div class="dbg-part-bar">
            <span>{`${text.characters(exact.length)}${indented.length > MAX_SHOWN ? ` · ${text.copyHasAll}` : ''}`}</span>
            <CopyButton content={() => exact} />
          </div>
          <pre class="dbg-document">{indented.slice(0, MAX_SHOWN)}</pre>
        </>
      )}
    </Loaded>
  )
}
