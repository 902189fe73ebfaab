import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { decodeFrames, encodeFrames, type RecordedSession } from '@dsh-debugger/testkit'

export const DAMAGED_ID = 'will-not-open'

/** A copy of a run with a plugin's own event at its end. DSH still lists it, and refuses to open it. */
export function plantDamagedCopy({ sessionId, file }: RecordedSession): void {
  const frames = decodeFrames(readFileSync(file)).map((frame) => frame.replaceAll(sessionId, DAMAGED_ID))
  const { seq, time }: { seq: number; time: number } = JSON.parse(frames.join('').trimEnd().split('\n').at(-1) ?? '')
  const event = { type: 'team-notes/saved', seq: seq + 1, time, data: { note: 'Check the totals.' } }
  const copy = file.replace(sessionId, DAMAGED_ID)
  mkdirSync(dirname(copy))
  writeFileSync(copy, encodeFrames([...frames, `${JSON.stringify(event)}\n`]))
}
