import { mkdir, readdir, realpath, rm, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { copyWorkspace, relocator, type Relocate } from '@dsh-debugger/dsh-home/workspace'
import { DebuggerError, systemCodeOf } from '@dsh-debugger/protocol'
import { retireCopy } from './expiry.ts'

/** An empty folder, until it is filled. */
export interface WorkspaceCopy {
  path: string
  toCopy: Relocate
  toSource: Relocate
  /** Resolves to a sentence on what was left out, or to nothing. */
  fill(signal: AbortSignal): Promise<string>
  remove(): Promise<void>
}

const MAX_FILES = 100_000
const NAMED = 5
const DAY_MS = 86_400_000

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0)
  } catch (error) {
    return systemCodeOf(error) === 'ESRCH'
  }
}

export function workspaceOf({ cwd }: { cwd?: string }): string {
  if (cwd === undefined) throw new DebuggerError('unavailable', 'This session has no workspace.')
  return cwd
}

/** Where copies live: a fork's stays until the fork has rested for `keptDays`, and a rerun's is deleted at once. */
export class Workspaces {
  readonly keptDays: number
  readonly #root: string
  readonly #maxMegabytes: number

  constructor(root: string, maxMegabytes: number, keptDays: number) {
    this.keptDays = keptDays
    this.#root = root
    this.#maxMegabytes = maxMegabytes
  }

  forFork(source: string, sessionId: string): Promise<WorkspaceCopy> {
    return this.#reserve(source, join(this.#root, sessionId))
  }

  forRerun(source: string, id: string): Promise<WorkspaceCopy> {
    return this.#reserve(source, join(this.#root, `rerun-${process.pid}-${id}`))
  }

  /** Deletes the copies that have expired, and those of reruns that a killed host left. `usedAt` takes a fork's id. */
  async sweep(usedAt: (sessionId: string) => Promise<number>, onError: (error: unknown) => void): Promise<void> {
    const sweepOne = async (name: string, folder: string): Promise<void> => {
      const pid = /^rerun-(\d+)-/.exec(name)?.[1]
      if (pid) return hasEnded(Number(pid)) ? rm(folder, { recursive: true, force: true }) : undefined
      const isOld = (time: number): boolean => Date.now() - time > this.keptDays * DAY_MS
      if (isOld((await stat(folder)).mtimeMs) && isOld(await usedAt(name)))
        await retireCopy(folder, join(dirname(this.#root), 'fork-work', name))
    }
    for (const name of await readdir(this.#root).catch(() => []))
      await sweepOne(name, join(this.#root, name)).catch(onError)
  }

  async #reserve(source: string, folder: string): Promise<WorkspaceCopy> {
    // Under its own name, which tools and the model may rely on.
    const wanted = join(folder, basename(source) || 'workspace')
    await mkdir(wanted, { recursive: true, mode: 0o700 })
    const path = await realpath(wanted)
    const limits = { maxMegabytes: this.#maxMegabytes, maxFiles: MAX_FILES, except: this.#root }
    return {
      path,
      toCopy: relocator([resolve(source), await realpath(source).catch(() => source)], path),
      toSource: relocator([path], source),
      async fill(signal) {
        const leftOut = await copyWorkspace(source, path, { ...limits, signal })
        const more = leftOut.length > NAMED ? ` and ${leftOut.length - NAMED} more` : ''
        return leftOut.length ? ` Left out of the copy: ${leftOut.slice(0, NAMED).join(', ')}${more}.` : ''
      },
      remove: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }),
    }
  }
}
