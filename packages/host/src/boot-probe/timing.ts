/** Runs in a trial host before DSH does, and times each added row. */
import { appendFileSync } from 'node:fs'
import { timeBoot } from '@dsh-debugger/cordis-internals'
import { TIMING_VARIABLE, type TimingOrder } from '@dsh-debugger/protocol/doctor'
import { requireLoader } from './loader.ts'

/** Returns whether it has attached. */
export function probeTiming(): boolean {
  const text = process.env[TIMING_VARIABLE]
  if (text === undefined) return false
  const { journal, limitMs, added }: TimingOrder = JSON.parse(text)
  const exit = process.exit.bind(process)
  const isAttached = timeBoot(requireLoader(), {
    limitMs,
    added,
    report(startup, isDone) {
      appendFileSync(journal, `${JSON.stringify({ startup, isDone })}\n`)
      if (isDone) exit(0)
    },
  })
  if (!isAttached) return false
  delete process.env[TIMING_VARIABLE]
  // The pipe closes when whoever asked for the trial has gone.
  process.stdin.on('end', () => exit(1)).resume()
  return true
}
