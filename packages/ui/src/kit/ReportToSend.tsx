import type { PluginReport } from '@dsh-debugger/protocol/report'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useCall, useText } from '../environment.ts'
import { Button } from './controls.tsx'
import { CopyButton } from './CopyButton.tsx'
import { JobNote, Note } from './forms.tsx'
import { useJob } from './job.ts'

function TrackerLink({ tracker }: { tracker: string | null }): VNode {
  const text = useText().send
  if (!tracker) return <span class="dbg-dim">{text.noTracker}</span>
  return (
    <a class="dbg-link" href={tracker} title={tracker} target="_blank" rel="noopener noreferrer">
      {text.tracker(new URL(tracker).host)}
    </a>
  )
}

/** A button that shows a plugin's whole report. Only then can it be copied. Key it by the plugin. */
export function ReportToSend({ plugin }: { plugin: string }): VNode {
  const text = useText().send
  const call = useCall()
  const job = useJob<PluginReport>()
  const box = useRef<HTMLDivElement>(null)
  const { busy, result } = job.state.value
  const about = result?.plugins[0]
  // It is longer than the pane that it opens in.
  useLayoutEffect(() => void (about && box.current?.scrollIntoView({ block: 'nearest' })), [about])
  function toggle(): void {
    if (result) job.reset()
    else void job.start((signal) => call('plugin_report', { plugin }, signal))
  }
  return (
    <div ref={box} class="dbg-stack dbg-send">
      <div class="dbg-actions">
        <Button inactive={busy} onClick={toggle}>
          {result ? text.hide : text.open}
        </Button>
        {about && <CopyButton content={() => result.markdown} />}
        {about && <TrackerLink tracker={about.tracker} />}
      </div>
      <JobNote job={job} busy={text.making} />
      {result && !about && <Note tone="muted">{text.nothing}</Note>}
      {about && (
        <>
          <p class="dbg-dim">{text.hint}</p>
          <pre class="dbg-code" tabIndex={0} role="group" aria-label={text.title}>
            {result.markdown}
          </pre>
        </>
      )}
    </div>
  )
}
