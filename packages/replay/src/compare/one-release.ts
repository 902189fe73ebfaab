/** Two requests of one release, where any difference counts. */
import type { RequestChange } from '@dsh-debugger/protocol/sessions'
import type { RequestHeader } from '@dsh-debugger/session-log'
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
import { isContext } from './history.ts'
import { maskedJson, pluginBehind, settingsChanger, unmasked, type Found, type Side } from './side.ts'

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

export function headerDivergence(a: Side, before: Asked, b: Side, after: Asked): Found | undefined {
  const masked = (side: Side, { step: { header }, prompt }: Asked): RequestHeader | undefined =>
    header && JSON.parse(maskedJson(side, { ...header, system: prompt }))
  const headers = [masked(a, before), masked(b, after)] as const
  const [found] = headerChanges(...headers)
  if (found) {
    const lines = {
      before: unmasked(found.before, before.prompt, a.mask),
      after: unmasked(found.after, after.prompt, b.mask),
    }
    const change = blame({ ...found, ...lines }, [a.run, before], [b.run, after])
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
export function messageDivergence(before: Sending, after: Sending, isMissing: boolean): Found | undefined {
  const [[a, old], [b, now]] = [before, after]
  const [oldText, newText] = [old, now].map((entry) => entry && messageText(entry.message))
  const isAlike = (): boolean => oldText === newText || a.mask(oldText ?? '') === b.mask(newText ?? '')
  if (old?.message.role === now?.message.role && isAlike()) return undefined
  const lines = firstDifference(a.mask(oldText ?? ''), b.mask(newText ?? ''))
  const [recorded, replayed] = [unmasked(lines.before, oldText, a.mask), unmasked(lines.after, newText, b.mask)]
  const areContexts = old && now && isContext(old) && isContext(now)
  const plugin =
    (areContexts ? (contextOwner(after, replayed, before) ?? contextOwner(before, recorded, after)) : undefined) ??
    (isMissing ? pluginBehind(...before) : undefined) ??
    pluginBehind(...after) ??
    pluginBehind(...before) ??
    null
  return { part: 'messages', recorded, replayed, plugin }
}
