/** The page's module system, which has a factory for each browser half. */
import type { Context } from '@deepseek-ai/cordis'
import { pageLoader } from '@dsh-debugger/cordis-internals/page'

export interface PageModules {
  manifest: { plugins: { id: string }[] }
  /** From 0.2 each is wrapped in a record. */
  factories?: Map<string, { factory?: unknown }>
  loadCache?: Map<string, { edges: Set<string> }>
  import(id: string): Promise<unknown>
  /** From 0.2. */
  importError?(id: string): unknown
}

export const modulesOf = (ctx: Context): PageModules | undefined => pageLoader<PageModules>(ctx)?.internal

export const halvesOf = (ctx: Context): string[] => modulesOf(ctx)?.manifest.plugins.map(({ id }) => id) ?? []

export function codeOfHalf(ctx: Context, id: string): string {
  const registered = modulesOf(ctx)?.factories?.get(id)
  return String(registered?.factory ?? registered ?? '')
}

/** Why a half has no plugin. Before 0.2 nothing keeps the error, so this asks for the module again. */
export async function whyNoPlugin(modules: PageModules, id: string): Promise<unknown> {
  try {
    const known = modules.importError?.(id)
    if (known) return known
    const exported = Object(await modules.import(id))
    const isPlugin = typeof (exported.default ?? exported).apply === 'function'
    return isPlugin ? undefined : new TypeError('It exports neither a function nor an object with an apply method')
  } catch (error) {
    return error
  }
}

/** Whether the error is only that another half, served in one script with this one or needed by it, did not load. */
export function isOfAnotherHalf(message: string, id: string): boolean {
  if (message.includes('not loaded because dependency')) return true
  return message.includes('without registering') && !isScriptOf(message, id)
}

/** Whether a text has the address of a script that holds this half alone. */
export const isScriptOf = (text: string, id: string): boolean =>
  text.includes(`??${id}/client.js&`) || text.includes(`plugins/${id}/client.js?`)
