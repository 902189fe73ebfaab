import type { ReplayReport } from '@dsh-debugger/protocol/replay'
import type { VNode } from 'preact'
import { useText } from '../../environment.ts'
import { Facts } from '../../kit/details.tsx'
import { Card } from '../perf/Card.tsx'

const SHOWN = 30

export function IgnoredValues({ report: { ignored, ignoredCount } }: { report: ReplayReport }): VNode | null {
  const { ignored: text, firstOf, host } = useText().attribution
  if (!ignored.length) return null
  return (
    <Card title={text.title}>
      <p class="dbg-dim">{text.hint}</p>
      <Facts
        facts={ignored.slice(0, SHOWN).map(({ part, subject, kind, recorded, replayed }) => [
          subject ?? host.parts[part],
          <>
            <code>{recorded}</code> → <code>{replayed}</code> <span class="dbg-dim">{text.kinds[kind]}</span>
          </>,
        ])}
      />
      {ignoredCount > SHOWN && <p class="dbg-dim">{firstOf(SHOWN, ignoredCount)}</p>}
    </Card>
  )
}
