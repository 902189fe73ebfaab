import { defineDetector } from '../detector.ts'
import { describeCall } from '../inquiry.ts'
import { failedCalls } from './failed-calls.ts'

export const timeout = defineDetector({
  id: 'tool-timeout',
  mode: 'system.tool_execution_error',
  description: 'A call ran out of time.',
  detect: (inquiry) =>
    failedCalls(
      inquiry,
      (action) => action.code.includes('TIMEOUT') || action.hasMarker(/^\[timed out/),
      (action) => ({
        blame: 'environment',
        summary: `${describeCall(action)} timed out.`,
        suggestion: 'Give the call more time, run it in the background, or find what it was waiting for.',
        instruction: `${describeCall(action)} does not finish in time. Give it a longer limit, run it in the background, or do less at once.`,
      }),
    ),
})
