/** `pnpm run eval [SET…] [--deep]` scores the diagnosis, and exits 1 if a target is missed. */
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { diagnose, diagnoseDeeply, openAiModel } from '@dsh-debugger/diagnosis'
import { RELEASE, REPO_ROOT } from '@dsh-debugger/testkit'
import type { Run } from '@dsh-debugger/trajectory'
import { recordSet } from './record.ts'
import { SETS } from './sets/index.ts'
import { readTau } from './tau.ts'

interface Judged {
  kind: string
  expected: number | null
  claimed: number | null
  detector?: string
}

const { values, positionals } = parseArgs({ options: { deep: { type: 'boolean' } }, allowPositionals: true })
const { DSH_DEBUGGER_LLM_URL: url, DSH_DEBUGGER_LLM_MODEL: modelName, DSH_DEBUGGER_LLM_KEY: key } = process.env
if (values.deep && !(url && modelName)) throw new Error('--deep needs DSH_DEBUGGER_LLM_URL and DSH_DEBUGGER_LLM_MODEL.')
const isAsked = (name: string): boolean => !positionals.length || positionals.includes(name)

async function judge(whole: Run, expected: number | null, kind: string): Promise<Judged> {
  const run = { ...whole, recordedOutcome: undefined }
  const heuristic = diagnose(run)
  const { rootCause, deepError } = values.deep
    ? await diagnoseDeeply(run, heuristic, openAiModel(url ?? '', modelName ?? '', key))
    : heuristic
  if (deepError) console.log(`  deep mode failed on a ${kind} run: ${deepError}`)
  return { kind, expected, claimed: rootCause?.stepIndex ?? null, detector: rootCause?.detector }
}

function report(name: string, count: number, of: number, target?: { atLeast: number } | { atMost: number }): void {
  const percent = (100 * count) / of
  const isMet = !target || ('atLeast' in target ? percent >= target.atLeast : percent <= target.atMost)
  const goal = target ? ('atLeast' in target ? `, at least ${target.atLeast}%` : `, at most ${target.atMost}%`) : ''
  if (!isMet) process.exitCode = 1
  console.log(
    `${target ? (isMet ? 'met   ' : 'MISSED') : '      '} ${name}: ${percent.toFixed(1)}% (${count} of ${of}${goal})`,
  )
}

function score(label: string, judged: Judged[], hasTargets: boolean): void {
  const planted = judged.filter(({ expected }) => expected !== null)
  const healthy = judged.filter(({ expected }) => expected === null)
  const kinds = new Set(planted.map(({ kind }) => kind)).size
  const right = planted.filter(({ expected, claimed }) => expected === claimed).length
  report(
    `${label}: root-cause step on planted runs of ${kinds} kinds`,
    right,
    planted.length,
    hasTargets ? { atLeast: 95 } : undefined,
  )
  report(
    `${label}: root cause claimed on healthy runs`,
    healthy.filter(({ claimed }) => claimed !== null).length,
    healthy.length,
    hasTargets ? { atMost: 2 } : undefined,
  )
}

async function scoreTau(file: string): Promise<void> {
  const runs = await readTau(file)
  const judged = []
  for (const labelled of runs)
    judged.push({ ...labelled, ...(await judge(labelled.run, labelled.rootCause, 'tau-retail')) })
  const [good, bad] = [judged.filter(({ succeeded }) => succeeded), judged.filter(({ isLabelled }) => isLabelled)]
  report(
    'tau-retail: root cause claimed on successful runs',
    good.filter(({ claimed }) => claimed !== null).length,
    good.length,
    { atMost: 5 },
  )
  report(
    'tau-retail: exact step on labelled failed runs',
    bad.filter(({ claimed, expected }) => claimed !== null && claimed === expected).length,
    bad.length,
  )

  const byChance = bad.reduce(
    (sum, { run, expected }) => sum + (expected === null ? 0 : 1 / run.trajectory.steps.length),
    0,
  )
  const onOneStep = Map.groupBy(
    bad.filter(({ expected }) => expected !== null),
    ({ expected }) => expected,
  )
  report('  baseline, a random step', Math.round(byChance * 10) / 10, bad.length)
  report(
    '  baseline, the best fixed step',
    Math.max(0, ...[...onOneStep.values()].map(({ length }) => length)),
    bad.length,
  )
}

console.log(
  `Each run is recorded now, in DSH ${RELEASE.version}, with a scripted model. Recorded outcomes are withheld.`,
)
console.log(
  'A planted run has one fault at a random place among healthy work; a healthy one has errors that it gets past.',
)
console.log(
  `Both are model-labelled. tau-retail was labelled by the AgentRx authors. Mode: ${values.deep ? 'deep' : 'heuristic'}.\n`,
)
const all: Judged[] = []
for (const [name, makeSet] of Object.entries(SETS).filter(([setName]) => isAsked(setName))) {
  const judged: Judged[] = []
  for (const { run, rootCause, kind } of await recordSet(makeSet())) judged.push(await judge(run, rootCause, kind))
  score(name, judged, false)
  for (const [index, { kind, expected, claimed, detector }] of judged.entries())
    if (expected !== claimed)
      console.log(`         case ${index}, ${kind}: expected ${expected}, got ${claimed} ${detector ?? ''}`)
  all.push(...judged)
}
if (all.length) score('together', all, true)

const tau = join(
  resolve(REPO_ROOT, process.env.DSH_DEBUGGER_SAMPLES ?? '../shared/data'),
  'other-traces/tau-retail/runs.jsonl',
)
if (isAsked('tau')) {
  if (existsSync(tau)) await scoreTau(tau)
  else console.log('tau-retail is not measured: set DSH_DEBUGGER_SAMPLES to the folder of public samples.')
}
