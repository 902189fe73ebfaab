import type { VNode } from 'preact'
import { useText } from '../../environment.ts'
import { Chip, SearchBox, Select, Toggle } from '../../kit/controls.tsx'
import { Tabs } from '../../kit/Tabs.tsx'
import { useRuntime } from '../runtime.ts'
import { PROFILER_SECTIONS } from '../state.ts'
import { ProfilerNotice, ProfilerSwitch } from './control.tsx'
import { TotalsView } from './TotalsView.tsx'
import { TracesView } from './TracesView.tsx'

/** Opening it only reads. */
export function ProfilerView(): VNode {
  const text = useText().profiler
  const { state, experiment, live } = useRuntime()
  const { section, query, keep, slowestFirst, event, uid } = state.profiler
  const idle = experiment.data?.instrumentation === 'disabled'
  return (
    <>
      <div class="dbg-toolbar">
        <Tabs
          segmented
          label={text.title}
          ids={PROFILER_SECTIONS}
          selected={section}
          titleOf={(id) => text.sections[id]}
        />
        <SearchBox label={text.search} query={query} />
        {section.value === 'traces' && <Toggle label={text.slowestFirst} on={slowestFirst} />}
        {section.value !== 'plugins' && <Chip label={event.value} filter={event} />}
        <Chip label={live(uid.value)?.label ?? `uid ${uid.value}`} filter={uid} />
        <span class="dbg-toolbar-end">
          {idle && (
            <Select
              label={text.keep}
              value={keep}
              options={[
                ['traces', text.keeps.traces],
                ['totals', text.keeps.totals],
              ]}
            />
          )}
          <ProfilerSwitch />
        </span>
      </div>
      <ProfilerNotice />
      {section.value === 'traces' ? <TracesView /> : <TotalsView />}
    </>
  )
}
