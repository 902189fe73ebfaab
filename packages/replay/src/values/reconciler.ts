import type { Ignored } from '@dsh-debugger/protocol/replay'
import { areEquallyFar, areOwnTimes, isTimeNear } from './clock.ts'
import type { OwnValues, Split, Value } from './own-values.ts'

export interface Place extends Pick<Ignored, 'stepIndex' | 'part'> {
  /** Of the replayed text's line with this index. */
  subjectAt(line: number): string | null | undefined
}

/** What a second replay had in the place of each value of the first. See `Reconciler.seen`. */
export type Variations = ReadonlyMap<string, string>

interface Line extends Split {
  text: string
}

type Judgement = Ignored['kind'] | 'open' | undefined

const SHORTEST_RANDOM_WORD = 6
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i
const INSTALLED = /^.*[/\\]node_modules[/\\]+|^(?:[A-Z]:)?[/\\]+snapshot[/\\]/

const mayBeRandom = (a: string, b: string): boolean =>
  (/\d/.test(a) && /\d/.test(b)) || (a.length === b.length && a.length >= SHORTEST_RANDOM_WORD)

/** Of a name such as `run-3f9a` or a path, the parts at either end that two replays share must be the record's too. */
function keepsWhatIsFixed(recorded: string, first: string, second: string): boolean {
  if (UUID.test(first)) return UUID.test(recorded)
  const [was = [], one = [], other = []] = [recorded, first, second].map((text) => text.split(/[-_/\\.]/))
  const start = one.findIndex((part, at) => part !== other[at])
  const end = one.toReversed().findIndex((part, at) => part !== other.at(-1 - at))
  return (
    one.slice(0, start).every((part, at) => part === was[at]) &&
    one.slice(one.length - end).every((part, at) => part === was[was.length - end + at])
  )
}

/** Decides, value by value, which differences between two runs are no divergence, and keeps a list of them. */
export class Reconciler {
  /** Each value that was taken to vary, by its line and place on the earlier side, with what the later side has. */
  readonly seen: Map<string, string> = new Map()
  readonly #ignored = new Map<string, Ignored>()
  /** What the replay first had in the place of each recorded value that was taken to vary. */
  readonly #firstSeen = new Map<string, { stepIndex: number; replayed: string }>()
  readonly #before: OwnValues
  readonly #after: OwnValues
  readonly #variations: Variations | 'assumed' | 'anything'
  #hasAssumed = false

  /**
   * With `assumed`, a value that might be random is taken to be, until a second replay can say. `anything` is for
   * comparing those two replays.
   */
  constructor(before: OwnValues, after: OwnValues, variations: Variations | 'assumed' | 'anything') {
    this.#before = before
    this.#after = after
    this.#variations = variations
  }

  get ignored(): Ignored[] {
    return [...this.#ignored.values()]
  }

  get hasAssumed(): boolean {
    return this.#hasAssumed
  }

  ignore(one: Ignored): void {
    const key = `${one.recorded}\0${one.replayed}`
    if (one.recorded !== one.replayed && !this.#ignored.has(key)) this.#ignored.set(key, one)
  }

  /** The replayed text, with the recorded line in the place of each that differs from it only in what is ignored. */
  reconcile(recorded: string, replayed: string, place: Place): string {
    if (recorded === replayed) return replayed
    const [old, now] = [recorded.split('\n'), replayed.split('\n')]
    const [oldPlain, newPlain] = [this.#before.mapBack(recorded).split('\n'), this.#after.mapBack(replayed).split('\n')]
    const [alike, kept] = [new Map(oldPlain.map((line, at) => [line, old[at]])), new Set(newPlain)]
    const unpaired = Map.groupBy(
      oldPlain.filter((text) => !kept.has(text)).map((text): Line => ({ text, ...this.#before.split(text) })),
      ({ frame }) => frame,
    )
    for (const lines of unpaired.values()) lines.reverse()
    const reconciled = newPlain.map((text, at) => {
      if (alike.has(text)) return alike.get(text)
      const line = { text, ...this.#after.split(text) }
      const twin = unpaired.get(line.frame)?.pop()
      return twin && this.#accept(twin, line, place, at) ? alike.get(twin.text) : now[at]
    })
    return reconciled.join('\n')
  }

  #accept(old: Line, now: Line, { stepIndex, part, subjectAt }: Place, lineIndex: number): boolean {
    const pairs = []
    for (const [at, value] of now.values.entries()) {
      const was = old.values[at]
      if (!was || was.text === value.text) continue
      const evident = this.#evident(was, value, old, now)
      const kind =
        evident === 'open' || this.#variations === 'anything' ? this.#varies(was, value, `${at} ${now.text}`) : evident
      if (!kind) return false
      pairs.push({ kind, at, recorded: was.text, replayed: value.text })
    }
    const changed = new Set(pairs.map(({ at }) => at))
    const fixed = old.values.map(({ text }, at) => (changed.has(at) ? '' : text)).join(' ')
    for (const { at, kind, recorded, replayed } of pairs) {
      if (kind !== 'varies' || old.values[at]?.shape === 'time') continue
      if (this.#wasConstant(`${part} ${at} ${old.frame} ${fixed}`, stepIndex, recorded, replayed)) return false
    }
    for (const { at, ...pair } of pairs) {
      this.seen.set(`${at} ${old.text}`, pair.replayed)
      this.#hasAssumed ||= pair.kind === 'varies' && this.#variations === 'assumed'
      this.ignore({ stepIndex, part, subject: subjectAt(lineIndex) ?? null, ...pair })
    }
    return true
  }

  /** Whether the record kept a value from one step to another, where the replay did not. A short one may recur by chance. */
  #wasConstant(slot: string, stepIndex: number, recorded: string, replayed: string): boolean {
    if (this.#variations === 'anything' || recorded.length < SHORTEST_RANDOM_WORD) return false
    const key = `${slot}\0${recorded}`
    const first = this.#firstSeen.get(key) ?? { stepIndex, replayed }
    this.#firstSeen.set(key, first)
    if (first.stepIndex === stepIndex || first.replayed === replayed) return false
    this.#ignored.delete(`${recorded}\0${first.replayed}`)
    return true
  }

  /** `open` where only a second replay can tell. */
  #evident(was: Value, is: Value, old: Line, now: Line): Judgement {
    const [before, after] = [this.#before, this.#after]
    if (is.shape === 'time' && isTimeNear(is.text, after.clock)) {
      const told = [
        { text: was.text, clock: before.clock },
        { text: is.text, clock: after.clock },
      ] as const
      if (was.shape !== 'time') return undefined
      return areOwnTimes(...told) ? 'clock' : areEquallyFar(...told) ? 'open' : undefined
    }
    const [a, b] = [before.withoutIds(was.text), after.withoutIds(is.text)]
    if (a === b) return 'session'
    if (before.isPort(was.text) && after.isPort(is.text)) return 'port'
    if (was.shape === 'path' && is.shape === 'path') {
      const slashed = (path: string): string => path.replace(/\\+/g, '/')
      // The record may be from another machine, whose home is not known.
      if (b.startsWith(after.home) && slashed(a).endsWith(slashed(b.slice(after.home.length)))) return 'home'
      const isSameFile = slashed(a.replace(INSTALLED, '')) === slashed(b.replace(INSTALLED, ''))
      const isHosts = (): boolean => before.isHostsLine(old.text) && after.isHostsLine(now.text)
      if (INSTALLED.test(a) && INSTALLED.test(b) && (isSameFile || isHosts())) return 'install'
    }
    const isOwnOnOneSide = (a !== was.text) !== (b !== is.text) || (after.isPort(is.text) && before.hasPort)
    return !isOwnOnOneSide && mayBeRandom(a, b) ? 'open' : undefined
  }

  #varies(was: Value, is: Value, key: string): 'varies' | undefined {
    if (typeof this.#variations === 'string') return 'varies'
    const other = this.#variations.get(key)
    return other !== undefined && (is.shape === 'time' || keepsWhatIsFixed(was.text, is.text, other))
      ? 'varies'
      : undefined
  }
}
