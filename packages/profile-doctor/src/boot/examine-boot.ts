import {
  concealer,
  dropBundles,
  faultOf,
  findRow,
  isUsable,
  replaceCopy,
  TrialHome,
  type Composition,
} from '@dsh-debugger/dsh-home'
import { isOfChild, type Problem } from '@dsh-debugger/protocol/doctor'
import type { Feature } from '@dsh-debugger/protocol/status'
import { aboutRef, bootFailed, DISABLE, explainFailure, explainFatal, type Scene } from './failures.ts'
import { probeTrial, type Probed, type ProbeOptions } from './probe.ts'
import { withWaits } from './waits.ts'

/** Each plugin that ends or blocks the process costs one more boot, without it. */
const MAX_BOOTS = 8

export interface BootFindings {
  problems: Problem[]
  unsupported: Feature[]
  boots: number
}

/** What one boot showed, apart from waits. */
export function problemsIn({ events, isReady, timedOut, exitCode, output }: Probed, scene: Scene): Problem[] {
  const { composition, conceal } = scene
  const hung = events.filter((event) => event.type === 'hung')
  // Some of DSH's own rows await the whole boot.
  const added = hung.filter(({ row }) => findRow(composition, row)?.bundle?.isStock !== true)
  const problems = events.flatMap((event) =>
    event.type === 'failed' ? explainFailure(event, scene) : event.type === 'fatal' ? explainFatal(event, scene) : [],
  )
  for (const { row } of added.length ? added : hung) {
    const where = aboutRef(composition, row)
    const fix = `See what it awaits, or ${DISABLE}. If it is only slow, raise --timeout-ms.`
    problems.push({ kind: 'plugin-hangs', ...where, message: `${where.plugin} never finishes starting.`, fix })
  }
  const isExplained = events.some((event) => !['needs', 'settled'].includes(event.type) && !isOfChild(event))
  if (isReady || isExplained) return problems
  const said = /^\w*Error: .*/m.exec(output)?.[0]
  const cause = timedOut ? 'it did not end in time' : said ? conceal(said) : `DSH ended with ${exitCode ?? 'a signal'}`
  return [...problems, bootFailed(composition, cause)]
}

/** Takes out of the copy what DSH would stop at before it loads any plugin. */
async function clearTheWay(trial: TrialHome, composition: Composition, known: Problem[]): Promise<void> {
  const { profile, bundles } = composition
  await dropBundles(
    trial,
    composition,
    bundles.filter((bundle) => !bundle.isStock && !isUsable(bundle)).map(({ name }) => name),
  )
  const stored = known.flatMap(({ kind, file }) => (kind === 'stored-file-broken' && file) || [])
  for (const file of [...profile.layers.filter(faultOf).map((layer) => layer.file), ...stored])
    await replaceCopy(trial, profile.home, file)
}

/** Finds what only shows when the plugins run. `known` is what the files have shown, and is not told again. */
export async function examineBoot(
  composition: Composition,
  known: Problem[],
  options: ProbeOptions,
): Promise<BootFindings> {
  const { home, name } = composition.profile
  if (known.some(({ kind, plugin }) => kind === 'bundle-broken' && plugin === null))
    return { problems: [], unsupported: [], boots: 0 }
  const scene = { composition, conceal: concealer(home) }
  // One missing browser file fails DSH's own row that serves them all.
  const leftOut = known.filter(({ kind, line }) => kind === 'browser-half-broken' && line === undefined)
  const isKnown = ({ kind, declaredAt, plugin }: Problem): boolean =>
    kind === 'import-failed' &&
    known.some((old) => old.kind === 'module-missing' && old.declaredAt === declaredAt && old.plugin === plugin)
  const found = new Map<string, Problem>()
  const trial = await TrialHome.copy(home, name, { keys: true })
  try {
    await clearTheWay(trial, composition, known)
    const without = leftOut.flatMap(({ row }) => row ?? [])
    for (let boots = 1; ; boots++) {
      const probed = await probeTrial(trial, home, options, { without })
      const problems = problemsIn(probed, scene).filter((problem) => !isKnown(problem))
      const fatal = probed.events.find((event) => event.type === 'fatal')
      const ender = fatal && explainFatal(fatal, scene)
      const goesOn = ender?.row !== undefined && !without.includes(ender.row) && boots < MAX_BOOTS
      // The next boot shows the rest again, and two rivals for a name may then come in the other order.
      for (const problem of goesOn ? [ender] : problems) found.set(problem.message, problem)
      if (goesOn && ender.row) {
        without.push(ender.row)
        continue
      }
      const waits = probed.events.filter((event) => event.type === 'waiting')
      const all = withWaits(composition, waits, [...leftOut, ...found.values()]).slice(leftOut.length)
      const unsupported = probed.events.find((event) => event.type === 'settled')?.unsupported ?? []
      // In a boot that failed, a service may be missing only because of that.
      return { problems: all, unsupported: probed.isReady ? unsupported : [], boots }
    }
  } finally {
    await trial.remove()
  }
}
