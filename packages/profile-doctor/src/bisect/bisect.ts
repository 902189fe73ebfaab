import type { Composition } from '@dsh-debugger/dsh-home'
import { DebuggerError, type Progress } from '@dsh-debugger/protocol'
import type { BisectReport } from '@dsh-debugger/protocol/doctor'
import { bootJudge, replayJudge, type BisectOptions, type Judge, type Verdict } from './judges.ts'
import { smallestFailing, withNeeds } from './search.ts'
import { learnNeeds, patchFor, suspectsOf, type Suspect } from './suspects.ts'
import { checkTestCommand } from './test-command.ts'

const closed = (suspects: Suspect[]): Suspect[] => withNeeds(suspects, ({ needs }) => needs)
const namesOf = (suspects: Suspect[]): string[] => suspects.map(({ name }) => name)

export async function bisect(
  composition: Composition,
  options: BisectOptions,
  progress: (update: Progress) => void,
): Promise<BisectReport> {
  const { run, test } = options
  if (test) await checkTestCommand(test)
  const profile = composition.profile.name
  const suspects = suspectsOf(composition)
  const byBoot = bootJudge(composition, options)
  const judge = run === undefined ? byBoot : replayJudge(composition, run, options)
  let boots = 0
  let unchecked: string | undefined

  async function tryWith(on: Suspect[], by: Judge): Promise<Verdict> {
    progress({ message: `Boot ${++boots}: ${on.length} of ${suspects.length} plugins on` })
    const verdict = await by(suspects.filter((suspect) => !on.includes(suspect)))
    unchecked ??= verdict.unchecked
    // In a later trial, a wait may only mean that its provider was taken out.
    learnNeeds(
      composition,
      suspects,
      verdict.events.filter(({ type }) => boots === 1 || type === 'needs'),
    )
    return verdict
  }
  const verdicts = new Map<string, Verdict>()
  /** A plugin is never tried without the providers that it needs. */
  async function verdictOn(subset: Suspect[]): Promise<Verdict> {
    const on = closed(subset)
    const key = suspects.map((suspect) => Number(on.includes(suspect))).join('')
    const verdict = verdicts.get(key) ?? (await tryWith(on, judge))
    verdicts.set(key, verdict)
    return verdict
  }
  const allBut = (off: Suspect[]): Suspect[] =>
    suspects.filter((suspect) => !closed([suspect]).some((needed) => off.includes(needed)))

  // A replay does not show who needs whom, so a plain boot comes first.
  const first = run === undefined ? await verdictOn(suspects) : await tryWith(suspects, byBoot)
  if (!first.isBooted && (run ?? test) !== undefined)
    throw new DebuggerError(
      'command-failed',
      `The profile does not boot, so run doctor or a plain bisect first. ${first.failure}`,
    )
  const whole = await verdictOn(suspects)
  const report = (outcome: BisectReport['outcome']): BisectReport => ({
    profile,
    outcome,
    culprits: [],
    dependents: [],
    failure: whole.failure ?? null,
    candidates: suspects.length,
    boots,
    fixed: null,
    patch: null,
    patchFile: null,
    unchecked,
  })
  if (whole.doubt)
    throw new DebuggerError('unavailable', `No request differs, but the replay cannot be judged. ${whole.doubt}`)
  if (!whole.signs.length) return report('nothing-fails')

  /** For a run that was recorded with some of the plugins, so that taking those out diverges too. */
  async function oneByOne(): Promise<Suspect[]> {
    for (const suspect of closed(suspects).reverse())
      if (!(await verdictOn(allBut([suspect]))).signs.length) return [suspect]
    return []
  }
  const failsAlike = async (subset: Suspect[]): Promise<boolean> =>
    (await verdictOn(subset)).signs.some((sign) => whole.signs.includes(sign))
  const needsPlugins = run !== undefined && (await verdictOn([])).signs.length > 0
  const found = needsPlugins ? await oneByOne() : await smallestFailing(closed(suspects), failsAlike)
  if (!found.length) return report('stock-fails')

  // One that is there only to provide for another is not at fault.
  const users = found.filter((suspect) => !found.some((other) => other !== suspect && other.needs.has(suspect)))
  // Nor is one that only waits for a service that another should have provided.
  const culprits = [...new Set((users.length ? users : found).map((user) => user.letDownBy ?? user))]
  const rest = allBut(culprits)
  const { signs, doubt } = await verdictOn(rest)
  const fixed = doubt ? null : signs.length === 0
  const dependents = suspects.filter((suspect) => !rest.includes(suspect) && !culprits.includes(suspect))
  return {
    ...report('found'),
    culprits: namesOf(culprits),
    dependents: namesOf(dependents),
    fixed,
    ...patchFor(composition, [...culprits, ...dependents]),
  }
}
