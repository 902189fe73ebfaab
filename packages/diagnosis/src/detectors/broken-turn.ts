import { NO_ANSWER, type Act, type TurnRow } from '@dsh-debugger/protocol/sessions'
import { actsOn } from '@dsh-debugger/trajectory'
import { defineDetector } from '../detector.ts'
import { blamed } from './plugins.ts'
import { modelAnswers } from './proofs.ts'

/** DSH goes on past an error in many listeners, so one counts only if the turn ended with its words. */
function explains({ kind, detail = '' }: Act, { reason, errorMessage = '' }: TurnRow): boolean {
  if (reason === 'blocked') return kind === 'denied'
  return kind === 'threw' && (detail === NO_ANSWER || errorMessage.includes(detail.replace(/^\w*: /, '').slice(0, 80)))
}

export const brokenTurn = defineDetector({
  id: 'broken-turn',
  mode: 'system.plugin_interference',
  description: 'A plugin blocked a turn, or broke it by throwing.',
  *detect({ run, turns }) {
    for (const { row, steps, nextStepIndex, isFollowed } of turns) {
      const last = steps.at(-1)
      const isProviders = last?.row.status === 'error' && last.attempts.at(-1)?.finish === 'error'
      if (row.reason !== 'blocked' && (row.reason !== 'error' || isProviders)) continue

      const broken = last?.row.status === 'error' ? last : undefined
      const acts = [...actsOn(run, row), ...(last ? actsOn(run, last.row) : [])]
      const act = acts.findLast((one) => explains(one, row))
      const culprit = act && blamed(act)
      const stepIndex = broken?.row.stepIndex ?? nextStepIndex
      const seq =
        broken?.row.seq ??
        run.trajectory.events.find((event) => event.kind === 'turn-end' && event.seq > row.seq)?.seq ??
        row.seq
      const isBlocked = row.reason === 'blocked'
      const isCoded = row.errorCode !== undefined && row.errorCode !== 'UNKNOWN'
      const who = culprit?.who ?? (isCoded ? 'The host' : 'A plugin')
      yield {
        at: { stepIndex, seq, stepStarted: broken !== undefined },
        blame: isCoded ? 'environment' : 'plugin',
        ...culprit,
        summary: isBlocked
          ? `${who} blocked turn ${row.turn}.`
          : `${who} ended turn ${row.turn} with an error: ${row.errorMessage}${act?.detail === NO_ANSWER ? ` ${NO_ANSWER}` : ''}`,
        evidence: [
          { seq, stepIndex, text: isBlocked ? 'The turn ended as blocked.' : `${row.errorCode}: ${row.errorMessage}` },
        ],
        recovered: isFollowed,
        wastedSteps: broken ? [stepIndex] : [],
        suggestion: culprit
          ? `Fix or disable ${culprit.plugin}, and replay the run to check.`
          : `The log does not say which plugin. To find out: dsh-debugger replay ${run.header.id} --save`,
      }
    }
  },
  prove: modelAnswers,
})
