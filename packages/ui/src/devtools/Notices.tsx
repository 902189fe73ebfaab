import type { VNode } from 'preact'
import { useCall, useText } from '../environment.ts'
import { Banner } from '../kit/states.tsx'
import { usePolled } from '../kit/use-polled.ts'

/** What is wrong with the debugger itself. The web profile prints no log, so this is where a user sees it. */
export function Notices(): VNode {
  const call = useCall()
  const text = useText()
  const { data } = usePolled('status', (signal) => call('debugger_status', {}, signal), 5000)
  const config = data?.configProblems.map(({ key, message }) => `${text.configProblem} ${key}: ${message}`) ?? []
  const failed = data?.features.filter(({ state }) => state === 'failed') ?? []
  return (
    <div class="dbg-notices">
      {[...config, ...failed.map(({ name, detail }) => `${name}: ${detail}`)].map((notice) => (
        <Banner tone="warn">{notice}</Banner>
      ))}
    </div>
  )
}
