import type { Checkpoint, Effect } from '@dsh-debugger/protocol/runtime'

/** One line for each thing in the runtime. Two alike are two lines. */
export type Census = string[]

/** The runner makes it for its first plugin, and keeps it. */
const RUNNER_GROUP = 'cordis-dynamic'
/** These have lines of their own. */
const COUNTED_ELSEWHERE = /^ctx\.(on|plugin)\(/
const MAX_LINES = 50

const labelsOf = (effects: Effect[]): string[] =>
  effects.flatMap(({ label, children }) => [label, ...labelsOf(children)])

export function censusOf({ fibers, listeners }: Checkpoint, registrations: string[]): Census {
  const groupUid = Math.min(...fibers.filter(({ name }) => name === RUNNER_GROUP).map(({ uid }) => uid ?? Infinity))
  return [
    ...registrations,
    ...listeners.map(({ event, owner }) => `listener ${event} of ${owner?.name ?? 'no plugin'}`),
    ...fibers.flatMap(({ uid, name, effects }) => [
      ...(uid === groupUid ? [] : [`plugin ${name}`]),
      ...labelsOf(effects).flatMap((label) => (COUNTED_ELSEWHERE.test(label) ? [] : `effect ${label} of ${name}`)),
    ]),
  ]
}

/** The lines of `census` beyond those of `earlier`. */
export function minus(census: Census, earlier: Census): Census {
  const unmatched = Map.groupBy(earlier, (line) => line)
  return census.filter((line) => unmatched.get(line)?.pop() === undefined)
}

export function shorten(census: Census): string[] {
  const lines = [...Map.groupBy(census, (line) => line)].map(([line, all]) =>
    all.length > 1 ? `${line} (${all.length} times)` : line,
  )
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), `and ${lines.length - MAX_LINES} more`] : lines
}
