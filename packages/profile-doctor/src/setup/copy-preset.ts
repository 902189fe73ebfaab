import { existsSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { ownPresetsIn, PRESET_ROWS_FILE, presetFiles, type Package } from '@dsh-debugger/dsh-home'
import { DebuggerError } from '@dsh-debugger/protocol'
import { isMap, parseDocument, visit } from 'yaml'
import { TOOL_CORDIS } from '../checks/preset-conflict.ts'

function withoutStockTools(source: string, file: string): string {
  const document = parseDocument(source)
  if (document.errors[0]) throw new DebuggerError('invalid-arguments', `${file}: ${document.errors[0].message}`)
  visit(document, (_key, node) => {
    if (isMap(node) && node.get('name') === TOOL_CORDIS) node.set('disabled', document.createNode(true))
  })
  return document.toString({ lineWidth: 0 })
}

/** Copies a preset into the home, with the row that only one preset can mount disabled. Returns its folder. */
export async function copyPreset(
  home: string,
  host: Map<string, Package>,
  from: string,
  name: string,
): Promise<string> {
  const own = ownPresetsIn(home)
  const presets = presetFiles(home, host)
  if (!presets)
    throw new DebuggerError('unavailable', 'This DSH keeps no presets in folders, so there is none to copy.')
  const rows = presets.get(from)
  const folder = join(own, name)
  if (!rows) {
    throw new DebuggerError(
      'invalid-arguments',
      `There is no preset ${from}. There are: ${[...presets.keys()].join(', ')}.`,
    )
  }
  if (presets.has(name) || existsSync(folder)) {
    throw new DebuggerError('invalid-arguments', `There is a preset ${name} already. Choose another name.`)
  }

  await mkdir(own, { recursive: true })
  // Built aside, so that a running DSH never mounts a half-made copy.
  const draft = await mkdtemp(join(home, '.preset-'))
  try {
    await cp(dirname(rows), draft, { recursive: true, dereference: true })
    await writeFile(join(draft, PRESET_ROWS_FILE), withoutStockTools(await readFile(rows, 'utf8'), rows))
    await writeFile(join(draft, 'preset.yml'), `name: "${name}"\ndescription: ${JSON.stringify(`A copy of ${from}`)}\n`)
    await rename(draft, folder)
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
  return folder
}
