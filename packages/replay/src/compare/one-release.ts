/** Two requests of one release, where any difference counts. */
import type { RequestChange } from '@dsh-debugger/protocol/sessions'
import { tellsTheTime, type RequestHeader } from '@dsh-debugger/session-log'
import {
  blame,
  firstDifference,
  headerChanges,
  messageText,
  pluginNotes,
  type Asked,
  type Entry,
  type Step,
} from '@dsh-debugger/trajectory'
import { TIME } from '../values/clock.ts'
import type { Place, Reconciler } from '../values/reconciler.ts'
import { isContext } from './history.ts'
import { pluginBehind, settingsChanger, type Found, type Side } from './side.ts'

/** Which side alone has the tool, or has a line of the prompt where the other merely goes on. */
function sideWith(
  { part, subject, before, after }: RequestChange,
  a?: RequestHeader,
  b?: RequestHeader,
): Found['onlyIn'] {
  const has = (header: RequestHeader | undefined, line: string | null): boolean =>
    part === 'tools'
      ? Boolean(header?.tools.some(({ name }) => name === subject))
      : line === null || Boolean(header?.system?.split('\n').includes(line))
  const [isKept, wasThere] = [has(b, before), has(a, after)]
  if (isKept === wasThere) return undefined
  return isKept ? 'replayed' : 'recorded'
}

/** Reconciles each string of a JSON value with the one at the same place in another. */
function reconcileAll(old: unknown, now: unknown, reconcile: (a: string, b: string) => string): unknown {
  if (typeof now === 'string') return typeof old === 'string' ? reconcile(old, now) : now
  if (typeof now !== 'object' || now === null) return now
  const members = Object.entries(now).map(([key, member]) => [key, reconcileAll(Object(old)[key], member, reconcile)])
  return Array.isArray(now) ? members.map(([, member]) => member) : Object.fromEntries(members)
}

/** The replayed header, with the recorded values wherever the difference is ignored. */
function reconciled(before: Asked, b: Side, after: Asked, reconciler: Reconciler): RequestHeader | undefined {
  const { header, row } = after.step
  if (!header) return undefined
  const { stepIndex } = before.step.row
  const sections = pluginNotes(b.run)?.sectionsAt(row)
  const subjectAt = (at: number): string | undefined =>
    sections?.find(({ firstLine, lines }) => at >= firstLine && at < firstLine + lines)?.name
  const system =
    after.prompt && reconciler.reconcile(before.prompt ?? '', after.prompt, { stepIndex, part: 'system', subjectAt })
  const tools = header.tools.map((tool) => {
    const old = before.step.header?.tools.find(({ name }) => name === tool.name)
    const place: Place = { stepIndex, part: 'tools', subjectAt: () => tool.name }
    return { ...tool, ...Object(reconcileAll(old, tool, (was, is) => reconciler.reconcile(was, is, place))) }
  })
  return { ...header, system, tools }
}

export function headerDivergence(
  a: Side,
  before: Asked,
  b: Side,
  after: Asked,
  reconciler: Reconciler,
): Found | undefined {
  const { header } = before.step
  const headers = [header && { ...header, system: before.prompt }, reconciled(before, b, after, reconciler)] as const
  const [found] = headerChanges(...headers)
  if (found) {
    const change = blame(found, [a.run, before], [b.run, { ...after, prompt: headers[1]?.system }])
    const where = { subject: change.subject ?? undefined, onlyIn: sideWith(found, ...headers) }
    return { part: change.part, recorded: change.before, replayed: change.after, plugin: change.owner, ...where }
  }
  const settings = ({ step: { header } }: Asked): string =>
    Object.entries(header?.config ?? {})
      .map(([name, value]) => `${name}: ${value}`)
      .sort()
      .join('\n')
  if (settings(before) === settings(after)) return undefined
  const { before: recorded, after: replayed } = firstDifference(settings(before), settings(after))
  return { part: 'model', recorded, replayed, plugin: settingsChanger(b, after.step) ?? null }
}

/** One side's message, where it has one, and the step that sent it. */
export type Sending = [side: Side, entry: Entry | undefined, step: Step]

/** The owner of the section of the runtime context that has this line, unless the other side has the line too. */
function contextOwner([{ run }, entry, { row }]: Sending, line: string | null, [, other]: Sending): string | undefined {
  if (!entry || !line || !isContext(entry) || other?.message.text.includes(line)) return undefined
  const section = entry.message.sections?.find(({ text }) => text?.includes(line))
  return pluginNotes(run)
    ?.contextsAt(row)
    ?.find(({ name }) => name === section?.name)?.owner?.plugin
}

/** `isMissing`: the replay has fewer messages, so the record's is the likelier to be the odd one. */
export function messageDivergence(
  before: Sending,
  after: Sending,
  isMissing: boolean,
  reconciler: Reconciler,
): Found | undefined {
  const [[, old, { row }], [, now]] = [before, after]
  const [oldText, sent] = [old, now].map((entry) => entry && messageText(entry.message))
  const subjectAt = (at: number): string | undefined => {
    const line = sent?.split('\n')[at] ?? ''
    return now?.message.sections?.find(({ text }) => text?.includes(line))?.name ?? now?.message.source
  }
  const newText =
    sent && reconciler.reconcile(oldText ?? '', sent, { stepIndex: row.stepIndex, part: 'messages', subjectAt })
  if (old?.message.role === now?.message.role && oldText === newText) return undefined
  const { before: recorded, after: replayed } = firstDifference(oldText, newText)
  const areContexts = old && now && isContext(old) && isContext(now)
  const plugin =
    (areContexts ? (contextOwner(after, replayed, before) ?? contextOwner(before, recorded, after)) : undefined) ??
    (isMissing ? pluginBehind(...before) : undefined) ??
    pluginBehind(...after) ??
    pluginBehind(...before) ??
    null
  return { part: 'messages', recorded, replayed, plugin }
}

/**
 * DSH tells the time at intervals, so no two runs have those messages at the same steps. That one side has none at its
 * first step, where the other has, is a divergence all the same.
 */
export function clockDivergence(b: Side, before: Asked, after: Asked, reconciler: Reconciler): Found | undefined {
  const [was, is] = [before, after].map(({ step }) => step.inputs.find(({ message }) => tellsTheTime(message.source)))
  const [recorded, replayed] = [was, is].map((entry) => entry?.message.text.split('\n')[0] ?? null)
  const { stepIndex } = before.step.row
  const subject = (was ?? is)?.message.source
  if (recorded && replayed) {
    const [old, now] = [recorded, replayed].map((line) => new RegExp(TIME).exec(line)?.[0] ?? line)
    reconciler.ignore({
      stepIndex,
      part: 'messages',
      subject: subject ?? null,
      kind: 'clock',
      recorded: old ?? '',
      replayed: now ?? '',
    })
  }
  if (stepIndex > 0 || !was === !is) return undefined
  const plugin = pluginBehind(b, was ?? is, after.step) ?? null
  return {
    part: 'messages',
    recorded: recorded ?? null,
    replayed: replayed ?? null,
    plugin,
    subject,
    onlyIn: was ? 'recorded' : 'replayed',
  }
}
