/** The only file that reads Cordis's internals. Nothing here relies on sharing a copy of Cordis with the host. */
import type { Context, Fiber, Message } from '@deepseek-ai/cordis'

export { liveFibers, ownFiber } from '@dsh-debugger/protocol/fibers'

export interface Hook {
  ctx: Context
  /** A proxy of the listener: its `name` and `length` show through, its identity does not. */
  callback: { name: string; length: number }
  prepend?: boolean
  global?: boolean
}

export type HookTable = Record<string | symbol, Hook[] | undefined>

const IS_CONTEXT = Symbol.for('cordis.is')
const DEBUG_LEVEL = 3

export function hookTable(ctx: Context): HookTable {
  return ctx.events._hooks
}

export function errorOf(fiber: Fiber): unknown {
  return Reflect.get(fiber, '_error')
}

/** The injected services that the fiber cannot get now. */
export function missingServices(fiber: Fiber): string[] {
  const resolved: Record<string, unknown> | undefined = Reflect.get(fiber, '_store')
  return Object.keys(fiber.inject).filter((name) => (resolved ? !resolved[name] : fiber.ctx.get(name) === undefined))
}

export function providedServices(ctx: Context): { name: string; fiber: Fiber }[] {
  const { store } = ctx.reflect
  return Object.getOwnPropertySymbols(store).flatMap((key) => store[key] ?? [])
}

/** The fiber of a dispatch's `this`, where that is a context. */
export function fiberOfThis(thisArg: unknown): Fiber | undefined {
  if (typeof thisArg !== 'object' || thisArg === null || !Reflect.get(thisArg, IS_CONTEXT)) return undefined
  return Reflect.get(thisArg, 'fiber')
}

let lastExporterKey = 0

/** Hands over what was logged before, then every later message, for as long as `ctx` lives. */
export function exportLogs(ctx: Context, receive: (message: Message) => void): void {
  const { buffer, exporters } = ctx.logger
  for (const message of buffer) receive(message)
  // The disposer that `logger.exporter()` returns in Cordis 4.0.1 removes the latest exporter, whoever added it.
  const key = --lastExporterKey
  ctx.effect(() => {
    exporters.set(key, { levels: { default: DEBUG_LEVEL }, export: receive })
    return () => void exporters.delete(key)
  }, 'log exporter')
}

interface Loader {
  entries?(): Iterable<{ options: { id?: string; name?: string; config?: { patches?: { id?: string }[] } } }>
}

/** The ids of a loader's rows, disabled ones too, and those that its patches are aimed at. */
export function loaderIds(ctx: Context): { rows: string[]; patched: string[] } {
  const loader: Loader | undefined = ctx.get('loader')
  const rows = [...(loader?.entries?.() ?? [])].map(({ options }) => options)
  const patches = rows.flatMap(({ name, config }) => (name === 'cordis:include' && config?.patches) || [])
  return { rows: rows.flatMap(({ id }) => id ?? []), patched: patches.flatMap(({ id }) => (id ? String(id) : [])) }
}
