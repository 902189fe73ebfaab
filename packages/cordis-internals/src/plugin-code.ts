/** Cordis does not say whose code a function or a name is. These read it off the plugins' own source. Node only. */
import { readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, isAbsolute, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { culpritOf, isRowFiber, originOf } from './fibers.ts'

const MAX_MODULE_BYTES = 4 << 20

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

const toPath = (location: string): string => (location.startsWith('file:') ? fileURLToPath(location) : location)

/** The files of a stack trace, innermost first. */
export function filesOf(stack: string): string[] {
  return [...stack.matchAll(/^\s+at (?:async )?(?:.*? \()?((?:file:|\/|[A-Z]:\\).+?):\d+:\d+\)?$/gm)].flatMap(
    ([, location = '']) => attempt(() => toPath(location)) ?? [],
  )
}

/** The file that a specifier leads to, for a row in this context. */
export function resolveFrom(ctx: Context, specifier: string): string | undefined {
  const base: string | undefined = Reflect.get(ctx, 'baseUrl')
  return attempt(() => createRequire(base ?? import.meta.url).resolve(toPath(specifier)))
}

/** The file that the loader imported for this fiber's row. */
export function moduleOf(fiber: Fiber): string | undefined {
  const specifier = originOf(fiber).package
  return specifier ? resolveFrom(fiber.parent, specifier) : undefined
}

function packageNameOf(file: string): string | undefined {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    const name: unknown = attempt(() => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8').trim()).name)
    if (typeof name === 'string') return name
  }
  return undefined
}

export function isPathSpecifier(specifier: string | null): boolean {
  return specifier !== null && (isAbsolute(specifier) || /^(\.|file:)/.test(specifier))
}

/** Returns a test of whether a row is where this file comes from. A row that names a path owns that one module. */
export function ownsFile(file: string): (specifier: string, module?: string) => boolean {
  const name = packageNameOf(file)
  return (specifier, module) =>
    isPathSpecifier(specifier)
      ? module === file
      : name !== undefined && (specifier === name || specifier.startsWith(`${name}/`))
}

function callbackSource(fiber: Fiber): string {
  const parts: string[] = []
  // A service class may name its service in a base class.
  for (let code: unknown = fiber.runtime?.callback; typeof code === 'function'; code = Object.getPrototypeOf(code))
    parts.push(Function.prototype.toString.call(code))
  return parts.join('\n')
}

/** Empty if the file cannot be read, or is too long to search. */
export function sourceOf(file: string | undefined): string {
  return (file && attempt(() => statSync(file).size <= MAX_MODULE_BYTES && readFileSync(file, 'utf8'))) || ''
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** A pattern for `text` as a string literal. */
export function literal(text: string): string {
  return `["'\`]${escaped(text)}["'\`]`
}

/** Matches code that provides a service under this name, written out. */
export function providing(service: string): RegExp {
  return new RegExp(`(?:provide\\s*[(=:]\\s*\\[?|super\\(\\s*\\w+\\s*,)\\s*${literal(service)}`)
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

function onlyPluginMatching(fibers: Fiber[], pattern: RegExp): Fiber | undefined {
  const identity = (fiber: Fiber): string => JSON.stringify({ ...culpritOf(fiber), uid: null })
  // Each session has its own fibers of a preset's plugins.
  const distinct = [...new Map(fibers.map((fiber) => [identity(fiber), fiber])).values()]
  const direct = pluginsWhoseCode(distinct, pattern)
  const found = direct.length ? direct : distinct.filter((fiber) => pattern.test(sourceOf(moduleOf(fiber))))
  // A row's plugin and its children share their source, so any of them stands for the row.
  const rows = new Set(found.map((fiber) => JSON.stringify({ ...originOf(fiber), label: null })))
  return rows.size === 1 ? (found.find(isRowFiber) ?? found[0]) : undefined
}
