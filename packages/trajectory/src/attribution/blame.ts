import type { Act, RequestChange, Row, RunPlugins, StepPlugins } from '@dsh-debugger/protocol/sessions'
import type { Step } from '../fold/model.ts'
import type { Asked } from '../fold/requests.ts'
import type { Run } from '../run.ts'
import { pluginNotes, sumTime } from './run-attribution.ts'

function howToWatch({ header, format }: Run, hasActs: boolean): string | undefined {
  if (format !== 'dsh') return undefined
  const unknown = hasActs ? "Listeners' times, and what DSH's own did, are" : 'What listeners did is'
  return `${unknown} unknown where the profiler was off. To find out: dsh-debugger replay ${header.id} --save`
}

export function stepPlugins(run: Run, { row, inputs }: Step): StepPlugins {
  const attribution = pluginNotes(run)
  const watched = attribution?.watchedAt(row)
  return {
    sections: attribution?.sectionsAt(row) ?? null,
    tools: attribution?.toolsAt(row) ?? null,
    messages: inputs
      .filter(({ message }) => message.source !== 'user')
      .map(({ seq, message: { source } }) => ({
        seq,
        name: source,
        owner: attribution?.ownerOfSource(source) ?? null,
      })),
    acts: attribution?.actsAt(row) ?? null,
    time: watched?.time ?? null,
    howToWatch: watched ? undefined : howToWatch(run, attribution?.actsAt(row) !== undefined),
  }
}

export function runPlugins(run: Run): RunPlugins {
  const { steps } = run.trajectory
  const watched = pluginNotes(run)?.allWatched() ?? []
  const acts = Map.groupBy(
    (pluginNotes(run)?.allActs() ?? []).flatMap((step) => step.acts),
    ({ plugin }) => plugin,
  )
  const watchedSteps = watched.length && steps.filter(({ row }) => pluginNotes(run)?.watchedAt(row)).length
  return {
    watchedSteps,
    time: sumTime(watched.flatMap(({ time }) => time)).map((spent) => ({
      ...spent,
      acts: acts.get(spent.plugin)?.length ?? 0,
    })),
    howToWatch:
      watchedSteps < steps.length
        ? howToWatch(
            run,
            steps.every(({ row }) => pluginNotes(run)?.actsAt(row)),
          )
        : undefined,
  }
}

/** What plugins other than DSH's own did to this row. A turn has what was done to a step of it that never started. */
export function actsOn(run: Run, row: Row): Act[] {
  const attribution = pluginNotes(run)
  if (!attribution || row.kind === 'compaction') return []
  const stepsOfTurn = (): number => run.trajectory.steps.findLast((step) => step.row.turn === row.turn)?.row.step ?? 0
  if (row.kind === 'turn' && row.reason === 'completed') return []
  const place = row.kind === 'turn' ? { turn: row.turn, step: stepsOfTurn() + 1 } : row
  const callId = row.kind === 'tool' ? row.callId : undefined
  return attribution.actsAt(place)?.filter((act) => !act.builtIn && act.callId === callId) ?? []
}

/** One side of a change: a request, and the run that it is in. */
export type Side = [run: Run, request: Asked]

const changerOf = ([run, { step }]: Side, part: string): string | undefined =>
  pluginNotes(run)?.changerAt(step.row, part)?.plugin

interface SectionBlame extends Pick<RequestChange, 'subject' | 'owner'> {
  isRewritten: boolean
}

/** Of a line in the system prompt: the section that has it, unless the other side has the line too. */
function sectionOwner(side: Side, line: string | null, other: Side): SectionBlame | undefined {
  const [
    run,
    {
      step: { row },
      prompt,
    },
  ] = side
  const at = line === null ? -1 : (prompt?.split('\n').indexOf(line) ?? -1)
  if (line === null || other[1].prompt?.split('\n').includes(line)) return undefined
  const section = pluginNotes(run)
    ?.sectionsAt(row)
    ?.find(({ firstLine, lines }) => at >= firstLine && at < firstLine + lines)
  if (!section) return undefined
  const changer = changerOf(side, `section ${section.name}`)
  const isRewritten = changer !== undefined || Boolean(section.rewritten)
  return { subject: section.name, owner: (isRewritten ? changer : section.owner?.plugin) ?? null, isRewritten }
}

/** The change, with the plugin that is most likely behind it. Its lines must be as the two requests have them. */
export function blame(change: RequestChange, before: Side, after: Side): RequestChange {
  const { part, subject, owner } = change
  if (part === 'system') {
    const [now, old] = [sectionOwner(after, change.after, before), sectionOwner(before, change.before, after)]
    // A section that is back to its own text changed because its rewriter stopped, and not because its owner did anything.
    const isRestored = old?.isRewritten && !now?.isRewritten && old.subject === now?.subject
    const section = isRestored ? old : (now ?? old)
    return section ? { ...change, subject: section.subject, owner: section.owner } : change
  }
  if (part === 'model') return { ...change, owner: changerOf(after, 'model') ?? null }
  if (part === 'messages')
    return { ...change, owner: owner && (pluginNotes(after[0])?.ownerOfSource(owner)?.plugin ?? owner) }
  const ownerOn = ([
    run,
    {
      step: { row },
    },
  ]: Side): string | undefined =>
    pluginNotes(run)
      ?.toolsAt(row)
      ?.find(({ name }) => name === subject)?.owner?.plugin
  const changer = changerOf(after, `tool ${subject}`) ?? changerOf(after, 'order')
  // A tool's owner does not decide its place in the list.
  return {
    ...change,
    owner: changer ?? (change.cause === 'tools-reordered' ? null : (ownerOn(after) ?? ownerOn(before) ?? null)),
  }
}
