import type { Divergence } from '@dsh-debugger/protocol/replay'
import { stageOf } from '@dsh-debugger/session-log'
import { actsOn, pluginNotes, type Entry, type Run, type Step } from '@dsh-debugger/trajectory'
import type { Mask } from '../mask.ts'

export interface Side {
  run: Run
  /** For the digests by which DSH's own text is known. */
  mask: Mask
}

export type Found = Omit<Divergence, 'sessionId' | 'stepIndex'>

export const maskedJson = ({ mask }: Pick<Side, 'mask'>, value: unknown): string =>
  JSON.stringify(value, (_key, member: unknown) => (typeof member === 'string' ? mask(member) : member))

export const isConversation = ({ message }: Entry): boolean => ['user', 'model', 'tool'].includes(message.source)

/** The plugin that put a message there, or that changed or denied the call that it answers. */
export function pluginBehind({ run }: Side, entry: Entry | undefined, step: Step): string | undefined {
  if (!entry) return undefined
  const { source } = entry.message
  const row = run.trajectory.calls.answeredBy(entry.seq)?.row ?? step.row
  const actor = actsOn(run, row).findLast(
    (act) => act.kind !== 'delayed' && (row.kind === 'tool' || stageOf(act) === 'before-step'),
  )
  return (
    actor?.plugin ?? (isConversation(entry) ? undefined : (pluginNotes(run)?.ownerOfSource(source)?.plugin ?? source))
  )
}

export const settingsChanger = ({ run }: Side, { row }: Step): string | undefined =>
  actsOn(run, row).find((act) => act.kind === 'changed' && stageOf(act) === 'request-settings')?.plugin
