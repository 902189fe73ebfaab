import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useText } from '../environment.ts'
import { Tabs } from '../kit/Tabs.tsx'
import { RescueView } from '../rescue/RescueView.tsx'
import { useCheck, type RescueState } from '../rescue/state.ts'
import { SessionPicker } from '../run/SessionPicker.tsx'
import { goTo } from './server.ts'

const LISTS = ['all', 'damaged'] as const

/** The saved sessions, and those among them that are damaged. */
export function Sessions({ rescue, hint }: { rescue: RescueState; hint: string }): VNode {
  const { sessions, rescue: text } = useText()
  const names = { all: text.all, damaged: text.title }
  const list = useSignal<(typeof LISTS)[number]>('all')
  useCheck(rescue)
  const paths = rescue.check.state.value.result?.problems.map(({ path }) => path)
  const damaged = new Set(paths?.filter((path) => !rescue.repaired.value.has(path))).size
  return (
    <>
      <div class="dbg-run-bar">
        <Tabs
          label={sessions.list}
          ids={LISTS}
          selected={list}
          titleOf={(id) => (
            <>
              {names[id]}
              {id === 'damaged' && damaged > 0 && <span class="dbg-count dbg-bad">{damaged}</span>}
            </>
          )}
        />
      </div>
      <div class="dbg-view" role="tabpanel" aria-label={names[list.value]}>
        {list.value === 'all' ? (
          <>
            <SessionPicker prompt={sessions.list} onPick={(picked) => goTo(picked.run)} />
            <p class="dbg-footer">{hint}</p>
          </>
        ) : (
          <RescueView state={rescue} />
        )}
      </div>
    </>
  )
}
