import { join } from 'node:path'
import { DebuggerError } from '@dsh-debugger/protocol'
import type { Startup } from '@dsh-debugger/protocol/costs'
import { TIMING_VARIABLE, type TimingOrder } from '@dsh-debugger/protocol/doctor'
import { isDshPackage } from '../composition/compatibility.ts'
import { addedRows, labelOf, type Composition, type Row } from '../composition/compose.ts'
import { readText } from '../composition/packages.ts'
import type { Installation } from '../installation/find.ts'
import { manifestOf } from '../profile.ts'
import { bootTrial } from './boot.ts'
import { preloading } from './preload.ts'
import { keepStartup, stampsOf, type TimedProfile } from './startup-file.ts'
import { TrialHome } from './trial-home.ts'
import { BOOT_ROOM, workingFolder } from './working-folder.ts'

const ROW_LIMIT_MS = 30_000
const BOOT_LIMIT_MS = 120_000

export interface TimingOptions {
  dsh: Installation
  /** The file that the trial host loads to time its rows. */
  probe: string
  /** Those of `--patch`. */
  patches?: string[]
  signal?: AbortSignal
  /** Whether to store the result in the home. */
  keeps?: boolean
}

/** By the id of each added row, the name that the costs give it. */
export function addedPackages(composition: Composition): Record<string, string> {
  const rows = addedRows(composition).filter(({ name }) => !name.startsWith('cordis:'))
  const nameOf = (row: Row): string => row.bundle?.name ?? (isDshPackage(row.name) ? row.id : undefined) ?? labelOf(row)
  return Object.fromEntries(rows.map((row) => [row.id ?? row.name, nameOf(row)]))
}

function sourcesOf(composition: Composition, { dsh, patches = [] }: TimingOptions): string[] {
  const { profile } = composition
  const ofRows = addedRows(composition).flatMap((row) => [
    row.file,
    row.module,
    row.package && join(row.package.dir, 'package.json'),
  ])
  const files = [
    manifestOf(profile),
    ...profile.layers.map(({ file }) => file),
    ...patches,
    dsh.command.at(-1),
    ...ofRows,
  ]
  return files.filter((file) => file !== undefined)
}

/** Boots a copy of the profile, with its added rows loaded one at a time. */
export async function timeStartup(composition: Composition, options: TimingOptions): Promise<TimedProfile> {
  const { dsh, probe, patches, signal, keeps } = options
  const { home, name } = composition.profile
  const stamps = stampsOf(sourcesOf(composition, options))
  const added = addedPackages(composition)
  const trial = await TrialHome.copy(home, name, { keys: true })
  try {
    const order: TimingOrder = { journal: join(trial.root, 'timing.jsonl'), limitMs: ROW_LIMIT_MS, added }
    const folder = await workingFolder(trial, process.cwd(), { ...BOOT_ROOM, except: [home], signal })
    const env = { [TIMING_VARIABLE]: JSON.stringify(order), NODE_OPTIONS: await preloading(trial, probe) }
    const boot = await bootTrial(trial, { dsh, patches, rows: [], folder, env, timeoutMs: BOOT_LIMIT_MS, signal })
    // The last piece is empty, or was cut short.
    const last: { startup?: Startup; isDone?: boolean } = JSON.parse(readText(order.journal).split('\n').at(-2) ?? '{}')
    const { startup, isDone } = last
    if (!startup || !isDone) {
      const loading = startup?.rows.findLast(({ outcome }) => outcome === 'unfinished')?.package
      const how = `${boot.timedOut ? 'stood still' : 'ended'}${loading ? ` while it loaded ${loading}` : ''}`
      throw new DebuggerError('command-failed', `The trial boot ${how}. Run: dsh-debugger doctor --profile ${name}`)
    }
    const timed = {
      startup,
      added: { ...Object.fromEntries(startup.rows.map((row) => [row.row, row.package])), ...added },
    }
    if (keeps) keepStartup(home, name, timed, stamps)
    return timed
  } finally {
    await trial.remove()
  }
}
