import { defineDetector } from '../detector.ts'
import { citeCall, describeCall, placeOf } from '../inquiry.ts'

export const failingCheck = defineDetector({
  id: 'failing-check',
  mode: 'reflection.progress_misjudge',
  description: 'The last program that was run failed, and nothing was done about it.',
  *detect({ actions, turns, recovery }) {
    const last = actions.findLast(({ effect }) => effect === 'check')
    if (!last?.call.row.result?.exitCode || turns.at(-1)?.row.reason !== 'completed') return
    if (actions.slice(last.index + 1).some((later) => later.succeeded && later.effect === 'change')) return
    const call = describeCall(last)
    yield {
      at: placeOf(last),
      blame: 'agent',
      tool: last.name,
      summary: `${call} exited with ${last.call.row.result.exitCode}, and the run ended with nothing done about it.`,
      evidence: citeCall(last),
      recovered: recovery.wasTold(last.step),
      wastedSteps: [],
      suggestion: 'Tell the agent that the work is done only when that command passes.',
      instruction: `The work is not done while ${call} fails. Fix the cause, and run it again until it passes.`,
    }
  },
})
