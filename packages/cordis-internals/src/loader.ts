/** The rows of an app's loader. An app that has no loader has none. */
import type { Context, Fiber } from '@deepseek-ai/cordis'

export interface Entry {
  options: { id: string; name: string; group?: boolean; config?: unknown }
  /** Throws if it is an expression that does. */
  disabled: boolean
  fiber?: Fiber
}

interface Loader {
  entries?(): Iterable<Entry>
  await(): Promise<void>
  import(specifier: string): Promise<unknown>
}

export interface LoaderRow {
  id: string
  /** The specifier of its module. */
  name: string
  /** By its own setting or that of a group around it. */
  disabled: boolean
  /** As written, with `!!js` values not yet computed. */
  config: unknown
}

const loaderOf = (ctx: Context): Loader | undefined => ctx.get('loader')

function isDisabled(entry: Entry): boolean {
  try {
    return entry.disabled
  } catch {
    return false
  }
}

export function loaderRows(ctx: Context): LoaderRow[] {
  return [...(loaderOf(ctx)?.entries?.() ?? [])].map((entry) => {
    const { id, name, config } = entry.options
    return { id, name, disabled: isDisabled(entry), config }
  })
}

/** The ids that the loader's patches are aimed at. */
export function patchedIds(ctx: Context): string[] {
  return loaderRows(ctx).flatMap(({ name, config }) => {
    const patches: { id?: unknown }[] = (name === 'cordis:include' && Object(config).patches) || []
    return patches.flatMap(({ id }) => (id ? String(id) : []))
  })
}

/** Resolves once no row is being imported or started. A row must not await it in its own `apply`. */
export async function loaderSettled(ctx: Context): Promise<void> {
  await loaderOf(ctx)?.await()
}

/** Imports a module as a row that names it would, so that it is the host's own copy. */
export async function importAsRow(ctx: Context, specifier: string): Promise<unknown> {
  const loader = loaderOf(ctx)
  if (!loader) throw new Error(`There is no loader to import ${specifier} with.`)
  return loader.import(specifier)
}
