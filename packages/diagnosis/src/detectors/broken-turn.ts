import { actsOn } from '@dsh-debugger/trajectory'
import { defineDetector } from '../detector.ts'
import { modelAnswers } from './proofs.ts'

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
      const plugin = acts.find(({ kind }) => kind === 'threw' || kind === 'denied')?.plugin
      const stepIndex = broken?.row.stepIndex ?? nextStepIndex
      const seq =
        broken?.row.seq ??
        run.trajectory.events.find((event) => event.kind === 'turn-end' && event.seq > row.seq)?.seq ??
        row.seq
      const isBlocked = row.reason === 'blocked'
      const isCoded = row.errorCode !== undefined && row.errorCode !== 'UNKNOWN'
      const who = plugin ?? (isCoded ? 'The host' : 'A plugin')
      yield {
        at: { stepIndex, seq, stepStarted: broken !== undefined },
        blame: isCoded && !plugin ? 'environment' : 'plugin',
        plugin,
        summary: isBlocked
          ? `${who} blocked turn ${row.turn}.`
          : `${who} ended turn ${row.turn} with an error: ${row.errorMessage}`,
        evidence: [
          { seq, stepIndex, text: isBlocked ? 'The turn ended as blocked.' : `${row.errorCode}: ${row.errorMessage}` },
        ],
        recovered: isFollowed,
        wastedSteps: broken ? [stepIndex] : [],
        suggestion: plugin
          ? `Fix or disable ${plugin}, and replay the run to check.`
          : `The log does not say which plugin. To find out: dsh-debugger replay ${run.header.id} --save`,
      }
    }
  },
  prove: modelAnswers,
})
