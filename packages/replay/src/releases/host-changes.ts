import type { HostChange, HostRelease, ReplayReport } from '@dsh-debugger/protocol/replay'
import { kindOfProducer } from '@dsh-debugger/session-log'
import type { Run, Step } from '@dsh-debugger/trajectory'
import { isAnother, releaseOf } from './release.ts'
import { stockModel } from './stock.ts'

const WIRES = { chat: 'chat completions', messages: 'Anthropic Messages' }
const ORDER: HostChange['part'][] = ['wire', 'model', 'system', 'tools', 'messages']
const CHANGES: HostChange['change'][] = ['added', 'removed', 'changed']

const rank = ({ part, change }: HostChange): number => ORDER.indexOf(part) * CHANGES.length + CHANGES.indexOf(change)

/** The time of day is never compared, but that a release tells it at all is a change. A first step would have it. */
function clockChanges(recorded: Step | undefined, replayed: Step | undefined): HostChange[] {
  const [was, is] = [recorded, replayed].map(
    (step) => step?.inputs.find(({ message }) => kindOfProducer(message.source) === 'circumstance')?.message,
  )
  const only = was ?? is
  if (!only || (was && is) || !replayed) return []
  const [line = null] = only.text.split('\n')
  const sides = was
    ? { change: 'removed' as const, recorded: line, replayed: null }
    : { change: 'added' as const, recorded: null, replayed: line }
  return [{ stepIndex: 0, part: 'messages', subject: only.source, ...sides }]
}

/**
 * What the releases differ in, each thing once. `found` is what the requests showed. They cannot show the wire or the
 * default model, since a replay sends nothing, and keeps the recorded model as a resumed session does.
 */
export function describeHosts(
  recorded: Run,
  replayed: Run,
  host: HostRelease,
  found: HostChange[],
): Pick<ReplayReport, 'hosts' | 'hostChanges'> {
  const sent = recorded.trajectory.steps.filter(({ attempts, row }) => attempts.length && !row.inherited)
  const step = sent.find((one) => isAnother(releaseOf(recorded, one), host)) ?? sent[0]
  const release = step ? releaseOf(recorded, step) : host
  const changed = (part: HostChange['part'], subject: string | null, was?: string, is?: string): HostChange[] =>
    step && isAnother(release, host) && was && is && was !== is
      ? [{ stepIndex: step.row.stepIndex, part, subject, change: 'changed', recorded: was, replayed: is }]
      : []
  const all = [
    ...changed('wire', null, WIRES[release.wire], WIRES[host.wire]),
    ...changed('model', 'default model', stockModel(release.format), stockModel(host.format)),
    ...found,
    ...(isAnother(release, host) ? clockChanges(recorded.trajectory.steps[0], replayed.trajectory.steps[0]) : []),
  ]
  const firsts = [...Map.groupBy(all, ({ part, subject }) => `${part} ${subject}`).values()].flatMap(
    ([first]) => first ?? [],
  )
  return {
    hosts: { recorded: release, replayed: host },
    hostChanges: firsts.toSorted((a, b) => rank(a) - rank(b)),
  }
}
