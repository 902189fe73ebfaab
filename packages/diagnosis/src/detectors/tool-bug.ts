import { howToMend } from '@dsh-debugger/protocol/runtime'
import type { Act } from '@dsh-debugger/protocol/sessions'
import { actsOn, stageOf } from '@dsh-debugger/trajectory'
import type { Action } from '../action.ts'
import { defineDetector } from '../detector.ts'
import { failedCalls } from './failed-calls.ts'
import { blamed } from './plugins.ts'
import { toolWorks } from './proofs.ts'

export const toolBug = defineDetector({
  id: 'tool-bug',
  mode: 'system.tool_execution_error',
  description: "A plugin's tool ran into a bug in its own code. Known where the run was recorded with this bundle.",
  detect(inquiry) {
    const bugIn = ({ call }: Action): Act | undefined =>
      actsOn(inquiry.run, call.row).find((act) => stageOf(act) === 'tool-body')
    return failedCalls(inquiry, bugIn, (action) => {
      const act = bugIn(action)
      const culprit = act && blamed(act)
      return {
        blame: 'plugin',
        ...culprit,
        summary: `The tool ${action.name} of ${culprit?.who} ran into a bug in its own code. The model is not at fault. ${act?.detail}`,
        suggestion: howToMend(culprit?.plugin),
      }
    })
  },
  prove: toolWorks,
})
