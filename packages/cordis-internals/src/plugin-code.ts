/** Cordis does not say whose code a function or a name is. These read it off the plugins' own source. Node only. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type { Site } from '@dsh-debugger/protocol/runtime'
import { functionText } from './code/function-text.ts'
import { findPackage, packageNameIn } from './code/packages.ts'
import { resolveModule, sourceOf } from './code/row-code.ts'
import { siteOf } from './code/sites.ts'
import { baseOf, codeOf, culpritOf, isRowFiber, originOf, specifierOf } from './fibers.ts'
import { authorOf, type Hook } from './listeners.ts'
import { escaped, literal } from './patterns.ts'

export * from './patterns.ts'

/** The file that a specifier leads to, for a row in this context. */
export function resolveFrom(ctx: Context, specifier: string): string | undefined {
  return resolveModule(baseOf(ctx), specifier)
}

/** The version of the package that a row in this context would get by this name. */
export function versionFrom(ctx: Context, specifier: string): string | undefined {
  return findPackage(packageNameIn(specifier), baseOf(ctx))?.version
}

/** The file that the loader imported for this fiber's row. */
export function moduleOf(fiber: Fiber): string | undefined {
  const specifier = specifierOf(fiber)
  return codeOf(fiber)?.module ?? (specifier ? resolveFrom(fiber.parent, specifier) : undefined)
}

/** Matches code that adds a listener for this event, with its name written out. */
export const listeningFor = (event: string): RegExp => new RegExp(`\\.(?:on|once)(?:\\?\\.)?\\(\\s*${literal(event)}`)

export function siteOfListener(hook: Hook, event: string): Site {
  const author = authorOf(hook)
  const text = codeOf(author) && functionText(hook.callback)
  // A short function may stand in the file twice.
  const registered =
    text && text.length < 200 ? new RegExp(`${listeningFor(event).source}\\s*,\\s*${escaped(text)}`) : undefined
  return siteOf(author, registered, text, listeningFor(event), new RegExp(literal(event)))
}

function callbackSource(fiber: Fiber): string {
  const parts: string[] = []
  // A service class may name its service in a base class.
  for (let code: unknown = fiber.runtime?.callback; typeof code === 'function'; code = Object.getPrototypeOf(code))
    parts.push(Function.prototype.toString.call(code))
  return parts.join('\n')
}

export function pluginsWhoseCode(fibers: Fiber[], pattern: RegExp): Fiber[] {
  return fibers.filter((fiber) => pattern.test(callbackSource(fiber)))
}

/** The only plugin that has `name` as a string: in its own function, or failing that in its row's module. */
export function onlyPluginNaming(fibers: Fiber[], name: string): Fiber | undefined {
  return onlyPluginMatching(fibers, new RegExp(literal(name)))
}

/** The same for any piece of source. */
export function onlyPluginSaying(fibers: Fiber[], text: string): Fiber | undefined {
  return onlyPluginMatching(fibers, new RegExp(escaped(text)))
}

const filesOf = (fiber: Fiber): (string | undefined)[] => codeOf(fiber)?.files() ?? [moduleOf(fiber)]

function onlyPluginMatching(fibers: Fiber[], pattern: RegExp): Fiber | undefined {
  const identity = (fiber: Fiber): string => JSON.stringify({ ...culpritOf(fiber), uid: null })
  // Each session has its own fibers of a preset's plugins.
  const distinct = [...new Map(fibers.map((fiber) => [identity(fiber), fiber])).values()]
  const direct = pluginsWhoseCode(distinct, pattern)
  const found = direct.length
    ? direct
    : distinct.filter((fiber) => filesOf(fiber).some((file) => pattern.test(sourceOf(file))))
  // A row's plugin and its children share their source, so any of them stands for the row.
  const rows = new Set(found.map((fiber) => JSON.stringify({ ...originOf(fiber), label: null })))
  return rows.size === 1 ? (found.find(isRowFiber) ?? found[0]) : undefined
}
