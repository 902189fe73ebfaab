import { StepReport } from '@dsh-debugger/protocol/sessions'
import * as v from 'valibot'
import { expect } from 'vitest'

export const billed = (requests, field: string) => requests.reduce((sum, { usage }) => sum + (usage?.[field] ?? 0), 0)

export const answered = (stack, sessionId: string) =>
  stack.model.stepsOf(sessionId).filter(({ status }) => status === 200)

/** Each step's rebuilt body against the bytes that the model received for that step's last attempt. */
export async function expectWires(stack, run: string, received) {
  expect((await stack.call('session_show', { run })).stepCount).toBe(received.length)
  for (const [stepIndex, { raw }] of received.entries()) {
    const { wire, wireGaps } = v.parse(StepReport, await stack.call('session_step', { run, stepIndex, wire: true }))
    expect({ stepIndex, wireGaps, wire }).toEqual({ stepIndex, wireGaps: [], wire: JSON.parse(raw) })
    expect(JSON.stringify(wire)).toBe(raw)
  }
}
