import {
  at,
  dropBundles,
  findRow,
  replaceCopy,
  withoutRows,
  type Bundle,
  type Composition,
  type Row,
  type TrialHome,
} from '@dsh-debugger/dsh-home'
import type { ProbeEvent } from '@dsh-debugger/protocol/doctor'
import { stringify } from 'yaml'
import { providerFinder } from '../boot/waits.ts'

/** An added bundle, or a row that the user inserted, with the rows of its group. */
export interface Suspect {
  name: string
  bundle?: Bundle
  rows: Row[]
  /** Those whose services it was seen to use. */
  needs: Set<Suspect>
  /** The first link of the chain that it was seen to wait on. */
  letDownBy?: Suspect
}

export function suspectsOf({ bundles, rows, rules }: Composition): Suspect[] {
  const added = bundles.filter(({ isStock, name }) => !isStock || rules.optionalBundles.includes(name))
  const own = Map.groupBy(
    rows.filter(({ bundle }) => !bundle),
    ({ top }) => top,
  )
  const isOff = (row: Row): boolean => row.disabled === true && !sharesId(row, rows)
  return [
    ...added.map((bundle) => ({ name: bundle.name, bundle, rows: rows.filter((row) => row.bundle === bundle) })),
    ...[...own]
      .filter(([, held]) => !held.every(isOff))
      .map(([{ id, name }, held]) => ({ name: id ?? name, rows: held })),
  ].map((suspect) => ({ ...suspect, needs: new Set<Suspect>() }))
}

const sharesId = (row: Row, rows: Row[]): boolean =>
  row.id !== undefined && rows.some((other) => other !== row && other.id === row.id)

/** Notes who used, or waited for, whose services in a boot. */
export function learnNeeds(composition: Composition, suspects: Suspect[], events: ProbeEvent[]): void {
  const providerOf = providerFinder(composition)
  const ownerOf = (row?: Row): Suspect | undefined => row && suspects.find(({ rows }) => rows.includes(row))
  for (const event of events) {
    if (event.type !== 'needs' && event.type !== 'waiting') continue
    const user = ownerOf(findRow(composition, event.row))
    if (!user) continue
    const provider = ownerOf(
      event.type === 'needs'
        ? findRow(composition, event.provider)
        : (providerOf(event.service) ?? (event.link && findRow(composition, event.link))),
    )
    if (!provider || provider === user) continue
    user.needs.add(provider)
    if (event.type === 'waiting') user.letDownBy ??= provider
  }
}

/** Takes them out of the copy. Disabling would leave a bundle's patches of other rows, and rows that have no id. */
export async function takeOut(trial: TrialHome, composition: Composition, suspects: Suspect[]): Promise<void> {
  const { home, layers } = composition.profile
  await dropBundles(
    trial,
    composition,
    suspects.flatMap(({ bundle }) => bundle?.name ?? []),
  )
  for (const layer of layers) {
    const rows = suspects.flatMap((suspect) => suspect.rows).filter(({ file }) => file === layer.file)
    if (rows.length) await replaceCopy(trial, home, layer.file, withoutRows(layer, rows))
  }
}

/** What a patch cannot do is said in its comments. */
export function patchFor(
  { profile, rows: all }: Composition,
  suspects: Suspect[],
): { patch: string; patchFile: string } {
  const rows = suspects.flatMap((suspect) => suspect.rows)
  const canDisable = (row: Row): boolean => row.id !== undefined && !sharesId(row, all)
  const comments = suspects.flatMap(({ bundle, rows: own }) =>
    bundle
      ? `# To undo all that the bundle does: dsh plugin --profile ${profile.name} remove ${bundle.name}\n`
      : own
          .filter((row) => !canDisable(row))
          .map((row) => `# The row at ${at(row)} has no id of its own: delete it.\n`),
  )
  const patches = rows.filter(canDisable).map(({ id }) => ({ id, disabled: true }))
  const [own, home] = profile.layers
  return {
    patch: comments.join('') + (patches.length ? stringify(patches) : ''),
    patchFile: rows.some(({ file }) => file === home.file) ? home.file : own.file,
  }
}
