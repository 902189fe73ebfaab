import { defineDetector } from '../detector.ts'
import { describeCall } from '../inquiry.ts'
import { failedCalls } from './failed-calls.ts'
import { callWorks } from './proofs.ts'

export const sandboxDenial = defineDetector({
  id: 'sandbox-denial',
  mode: 'planning.impossible_action',
  description: 'The sandbox refused a call.',
  detect: (inquiry) =>
    failedCalls(
      inquiry,
      (action) => action.code.includes('SANDBOX') || action.hasMarker(/^\[sandbox: .*denied/),
      (action) => ({
        blame: 'environment',
        summary: `The sandbox denied ${describeCall(action)}.`,
        suggestion: 'Keep the work inside the workspace, or give the session the permission mode that it needs.',
        instruction: `The sandbox denies ${describeCall(action)}. Stay inside the workspace, or ask for approval.`,
      }),
    ),
  prove: callWorks,
})
