import type { HostChange, HostRelease, ReplayReport } from '@dsh-debugger/protocol/replay'
import type { Run } from '@dsh-debugger/trajectory'
import { isAnother, releaseOf } from './release.ts'
import { stockModel } from './stock.ts'

const WIRES = { chat: 'chat completions', messages: 'Anthropic Messages' }
const ORDER: HostChange['part'][] = ['wire', 'model', 'system', 'tools', 'messages']

/**
 * What the releases differ in, each thing once. `found` is what the requests showed. They cannot show the wire or the
 * default model, since a replay sends nothing, and keeps the recorded model as a resumed session does.
 */
export function describeHosts(
  recorded: Run,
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
  ]
  const firsts = [...Map.groupBy(all, ({ part, subject }) => `${part} ${subject}`).values()].flatMap(
    ([first]) => first ?? [],
  )
  return {
    hosts: { recorded: release, replayed: host },
    hostChanges: firsts.toSorted((a, b) => ORDER.indexOf(a.part) - ORDER.indexOf(b.part)),
  }
}
