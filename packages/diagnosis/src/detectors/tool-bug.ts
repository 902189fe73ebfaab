import { howToMend } from '@dsh-debugger/protocol/runtime'
import type { Act } from '@dsh-debugger/protocol/sessions'
import { actsOn, stageOf } from '@dsh-debugger/trajectory'
import type { Action } from '../action.ts'
import { defineDetector } from '../detector.ts'
import type { Inquiry } from '../inquiry.ts'
import { failedCalls } from './failed-calls.ts'
import { blamed } from './plugins.ts'
import { toolWorks } from './proofs.ts'

export const bugIn = ({ run }: Inquiry, { call }: Action): Act | undefined =>
  actsOn(run, call.row).find((act) => act.kind === 'threw' && stageOf(act) === 'tool-body')

export const toolBug = defineDetector({
  id: 'tool-bug',
  mode: 'system.tool_execution_error',
  description: "A plugin's tool ran into a bug in its own code. Known where the run was recorded with this bundle.",
  detect(inquiry) {
    return failedCalls(
      inquiry,
      (action) => bugIn(inquiry, action),
      (action) => {
        const act = bugIn(inquiry, action)
        const culprit = act && blamed(act)
        return {
          blame: 'plugin',
          ...culprit,
          summary: `The tool ${action.name} of ${culprit?.who} ran into a bug in its own code. The model is not at fault. ${act?.detail}`,
          suggestion: howToMend(culprit?.plugin),
        }
      },
    )
  },
  prove: toolWorks,
})
