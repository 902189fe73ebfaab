import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { originOf } from '@dsh-debugger/cordis-internals'
import type { RowRef, Thrown } from '@dsh-debugger/protocol/doctor'

export interface Entry {
  ctx: Context
  options: RowRef
  fiber?: Fiber
  loader: { await(): Promise<void> }
  init(this: Entry): Promise<void>
  _await(this: Entry): Promise<void>
  _dispose(this: Entry, fiber?: Fiber): Promise<void>
}

export interface LoaderModule {
  Entry: { prototype: Entry }
  EntryGroup: { prototype: { update(rows: RowRef[]): Promise<void> } }
}

/** The loader that this process is about to boot with. Undefined in a launcher, such as npx. */
export async function importLoader(): Promise<LoaderModule | undefined> {
  try {
    const boot = createRequire(realpathSync(process.argv[1] ?? '')).resolve('@deepseek-ai/dsh-app-boot')
    return await import(pathToFileURL(createRequire(boot).resolve('@deepseek-ai/cordis-plugin-loader')).href)
  } catch {
    return undefined
  }
}

export function rowOf(fiber: Fiber): RowRef {
  const { row, label, package: name } = originOf(fiber)
  return { id: row ?? label, name: name ?? label }
}

export function thrownOf(error: unknown): Thrown {
  return error instanceof Error
    ? { message: error.message, stack: error.stack ?? '' }
    : { message: String(error), stack: '' }
}
