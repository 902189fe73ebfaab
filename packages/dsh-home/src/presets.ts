/** Agent presets. Up to 0.1.5 each is a folder; later each is a row of a profile. */
import { existsSync, globSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { compose, type Composition, type Row } from './composition/compose.ts'
import { targetOf, type Package } from './composition/packages.ts'
import { itemsOf, withDescendants, type Place } from './composition/patch-file.ts'
import { packagesOf } from './installation/contents.ts'
import type { Installation } from './installation/find.ts'
import { profileNames, readLayer, readProfile } from './profile.ts'

export const PRESET_ROWS_FILE = 'agent.cordis.yml'
export const TOOL_CORDIS = '@deepseek-ai/dsh-tool-cordis'
export const PRESET_ROW = '@deepseek-ai/dsh-agent-preset'
const FOLDER_READER = '@deepseek-ai/dsh-agent-presets'

export const ownPresetsIn = (home: string): string => join(home, '.agent-presets')

/** The file of each preset's rows, those that DSH ships first. Undefined for a release that reads no such folders. */
export function presetFiles(home: string, host: Map<string, Package>): Map<string, string> | undefined {
  const [dsh, reader] = [host.get('@deepseek-ai/dsh'), host.get(FOLDER_READER)]
  if (!dsh || !reader) return undefined
  const roots = [join(dsh.dir, 'config/agent-presets'), join(reader.dir, 'presets'), ownPresetsIn(home)]
  return new Map(
    roots.flatMap((cwd) =>
      globSync(`*/${PRESET_ROWS_FILE}`, { cwd })
        .sort()
        .map((file) => [dirname(file), join(cwd, file)]),
    ),
  )
}

/** Whether a profile's sessions take their presets from folders. */
export const readsPresetFolders = ({ rows }: Composition): boolean =>
  rows.some(({ name, disabled }) => name === FOLDER_READER && !disabled)

/** The row that declares each preset of a profile. */
export function presetRows({ rows }: Composition): Map<string, Row> {
  const declaring = rows.filter(({ name, disabled }) => name === PRESET_ROW && disabled !== true)
  return new Map(declaring.flatMap((row) => (row.configId === undefined ? [] : [[row.configId, row]])))
}

/** Where a preset is declared, and its rows. `file` is that of a preset which is a folder. */
export async function presetContents(
  composition: Composition,
  id: string,
  file?: string,
): Promise<{ place?: Partial<Place>; rows: Row[] }> {
  const { profile, host } = composition
  const row = file ? undefined : presetRows(composition).get(id)
  const declared = row?.configAt ?? row
  // What a wheel ships has a path inside its executable.
  const copy = file && (existsSync(file) ? file : (presetFiles(profile.home, host)?.get(id) ?? file))
  const items = copy ? itemsOf(await readLayer(copy)) : (declared?.plugins ?? [])
  const base = copy ? dirname(copy) : profile.dir
  return {
    place: copy ? { file: copy } : declared && { file: declared.file, line: declared.line },
    rows: items.flatMap((top) =>
      withDescendants(top).map((item) => ({ ...item, ...targetOf(item.name, profile.dir, host, base), top })),
    ),
  }
}

/** The presets that a session of this home can name on that release, in any profile. Undefined if that cannot be known. */
export async function listPresets(home: string, installation: Installation): Promise<string[] | undefined> {
  const host = await packagesOf(installation)
  const files = presetFiles(home, host)
  if (files) return [...files.keys()]
  if (!host.has(PRESET_ROW)) return undefined
  // DSH makes the web profile when it is first used.
  const names = [...new Set(['web', ...profileNames(home)])]
  const compositions = await Promise.all(
    names.map(async (name) => compose(await readProfile(home, name), installation)),
  )
  if (compositions.some(({ profile }) => profile.layers.some(({ fault }) => fault))) return undefined
  return [...new Set(compositions.flatMap((composition) => [...presetRows(composition).keys()]))]
}
