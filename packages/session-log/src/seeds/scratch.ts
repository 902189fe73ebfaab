/** The records that set up a session in which tools are run and no model is asked. */
import type { Draft } from './records.ts'

export const confinement = (isReadOnly: boolean): Draft[] => [
  { type: 'sandbox/mode', data: { mode: isReadOnly ? 'read-only' : 'workspace-write' } },
  // DSH decides on approvals only inside a turn.
  { type: 'turn/start', data: { turn: 1 } },
]

export const approvalPolicy = (policy: 'ask' | 'never'): Draft => ({ type: 'approval/policy', data: { policy } })

export const moveTo = (cwd: string): Draft => ({ type: 'working-directory/change', data: { cwd } })
