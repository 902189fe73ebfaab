import { VERDICT_TONES, type RunFinding } from '@dsh-debugger/protocol/diagnosis'
import type { VNode } from 'preact'
import { useCall, useHost, useText } from '../../environment.ts'
import { Button, Link } from '../../kit/controls.tsx'
import { Ask, JobNote, Note } from '../../kit/forms.tsx'
import { compareWith, useRun } from '../state.ts'

export function ConfirmButton({ finding }: { finding: RunFinding }): VNode | null {
  const text = useText().diagnosis
  const { toConfirm } = useRun().state
  return useHost() ? <Button onClick={() => (toConfirm.value = finding)}>{text.confirm}</Button> : null
}

/** The question before a rerun, its progress and its verdict. */
export function ConfirmNotes(): VNode {
  const { diagnosis: text, travel } = useText()
  const call = useCall()
  const { name, state } = useRun()
  const { toConfirm, confirmation } = state
  const [finding, result] = [toConfirm.value, confirmation.state.value.result]
  function start({ stepIndex, detector }: RunFinding): void {
    toConfirm.value = undefined
    void confirmation.start((signal) => call('session_confirm', { run: name, stepIndex, detector }, signal))
  }
  return (
    <>
      {finding && (
        <Ask
          question={text.confirmCost(finding.stepIndex)}
          yes={text.rerun}
          onYes={() => start(finding)}
          onNo={() => (toConfirm.value = undefined)}
        />
      )}
      {/* Ending the call would not stop the fork, so there is no Cancel. */}
      {confirmation.state.value.busy && <Note tone="muted">{text.confirming}</Note>}
      <JobNote job={confirmation} />
      {result && (
        <Note tone={VERDICT_TONES[result.verdict]}>
          <span>
            <b>{text.verdicts[result.verdict]}</b> {result.summary} <span class="dbg-dim">{result.note}</span>
          </span>
          <Link onClick={() => compareWith(state, { run: result.forkId, title: text.theRerun })}>
            {travel.compareWithThis}
          </Link>
        </Note>
      )}
    </>
  )
}
