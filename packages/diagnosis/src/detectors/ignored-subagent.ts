import { subagentsOf, type SubagentRun } from '@dsh-debugger/trajectory'
import { defineDetector } from '../detector.ts'
import { citeCall, placeOf } from '../inquiry.ts'

const BAD_ENDS = new Set<string | undefined>(['error', 'blocked', 'max-tokens'])

export const ignoredSubagent = defineDetector({
  id: 'subagent-failure',
  mode: 'multiagent.handoff_loss',
  description: 'A subagent failed. It is unrecovered where the parent went on as if it had not.',
  *detect({ run, actions, recovery }) {
    if (!run.subagents?.length) return
    for (const action of actions) {
      for (const { sessionId, run: child } of subagentsOf(run, action.call.row)) {
        const end = child?.trajectory.rows.findLast((row) => row.kind === 'turn')
        if (!BAD_ENDS.has(end?.reason) && !action.failed) continue
        const how = [end?.reason, end?.errorMessage].filter(Boolean).join(': ') || 'an error'
        yield {
          at: placeOf(action),
          blame: 'agent',
          tool: action.name,
          summary: `The subagent ${sessionId} ended with ${how}.`,
          evidence: citeCall(action),
          recovered: recovery.from(action),
          suggestion: `Have the parent do that work again or report it. For the cause: dsh-debugger diagnose ${sessionId}`,
          instruction:
            'If a subagent fails, do its work yourself or start it again. Do not go on as if it had succeeded.',
        }
      }
    }
  },
  prove({ fork, actions }) {
    const hasCompleted = ({ run }: SubagentRun): boolean =>
      run?.trajectory.rows.findLast((row) => row.kind === 'turn')?.reason === 'completed'
    const done = actions.find(({ succeeded, call }) => succeeded && subagentsOf(fork.run, call.row).some(hasCompleted))
    return done ? { works: citeCall(done) } : { missing: 'no subagent completed its work' }
  },
})
