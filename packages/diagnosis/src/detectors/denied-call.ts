import { actsOn, pluginNotes, stageOf } from '@dsh-debugger/trajectory'
import type { Action } from '../action.ts'
import { defineDetector } from '../detector.ts'
import { describeCall, oneLine } from '../inquiry.ts'
import { failedCalls } from './failed-calls.ts'

const wasRefused = ({ code, call: { row } }: Action): boolean =>
  code === 'USER_DECLINED' || (row.approval !== undefined && !row.approval.startsWith('allowed'))

export const approvalDenial = defineDetector({
  id: 'approval-denial',
  mode: 'planning.constraint_ignorance',
  description: 'A call needed approval, and did not get it.',
  detect: (inquiry) =>
    failedCalls(inquiry, wasRefused, (action) => {
      const hadNobody = action.call.row.approval === 'unavailable'
      return {
        blame: hadNobody ? 'environment' : 'user',
        summary: `${describeCall(action)} needed approval, ${hadNobody ? 'and there was nobody to ask' : 'which was refused'}.`,
        suggestion: hadNobody
          ? 'Run it where someone can answer, or in a mode that needs no approval.'
          : 'Say in the prompt what the agent may do in its place.',
        instruction: `${describeCall(action)} will not be approved. Find a way that needs no approval, or say what you need.`,
      }
    }),
})

export const pluginDenial = defineDetector({
  id: 'plugin-denial',
  mode: 'system.plugin_interference',
  description: 'A plugin denied a call, or threw on it. Known only where listeners were watched.',
  detect(inquiry) {
    const actOn = ({ call }: Action): ReturnType<typeof actsOn>[number] | undefined =>
      actsOn(inquiry.run, call.row).find(
        (act) => act.kind === 'denied' || (act.kind === 'threw' && stageOf(act) !== 'after-result'),
      )
    return failedCalls(inquiry, actOn, (action) => {
      const { plugin, kind, detail = 'no reason given' } = actOn(action) ?? {}
      return {
        blame: 'plugin',
        plugin,
        summary: `${plugin} ${kind === 'denied' ? 'denied' : 'threw on'} ${describeCall(action)}: ${detail}`,
        suggestion: `If that is not meant, fix or reconfigure ${plugin}, and replay the run to check.`,
      }
    })
  },
})

/**
 * DSH logs a denial as an error with no code, as it does a tool's own throw. Only for a shell can the two be told
 * apart, because a command that ran and failed has an exit code and is no error.
 */
export const blockedCommand = defineDetector({
  id: 'blocked-command',
  mode: 'system.plugin_interference',
  description: 'A shell command was stopped before it ran, at a step where listeners were not watched.',
  detect(inquiry) {
    const { run } = inquiry
    if (run.format !== 'dsh') return []
    const neverRan = (action: Action): boolean =>
      action.call.row.status === 'error' &&
      !action.code &&
      !action.call.row.result?.exitCode &&
      Boolean(action.command) &&
      !wasRefused(action) &&
      !pluginNotes(run)?.watchedAt(action.call.row)
    return failedCalls(inquiry, neverRan, (action) => ({
      blame: 'environment',
      summary: `${describeCall(action)} was stopped before it ran, as when a plugin denies a call: ${oneLine(action.output)}`,
      suggestion: `To see whether a plugin did it, and which: dsh-debugger replay ${run.header.id} --save`,
      instruction: `${describeCall(action)} will not be run. Read the reason, and take another route or say what you need.`,
    }))
  },
})
