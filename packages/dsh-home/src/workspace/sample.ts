import { lstat, opendir, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import { contains, copyEntries, realPathOf, type Entry } from './copy.ts'

export interface SampleOptions {
  maxFiles: number
  maxMegabytes: number
  /** Paths under the folder, in groups. One group is taken whole, level by level, before the next. */
  groups?: string[][]
  /** Folders to pass over. */
  except?: string[]
  signal?: AbortSignal
}

/** What is installed or cached, and private keys. */
const NEVER = /^(?:node_modules|\.venv|venv|__pycache__|\.cache|\.ssh|\.gnupg|\.aws)$/
/** No one file takes more than this part of the room. */
const LARGEST_SHARE = 1 / 4

const nothing = (): undefined => undefined

/** Chooses what fits, and reads no further into a folder than that. */
class Sample {
  readonly entries: Entry[] = []
  readonly leftOut = new Set<string>()
  readonly #root: string
  readonly #options: SampleOptions
  readonly #taken = new Map<string, Entry | undefined>()
  readonly #listed = new Set<string>()
  #bytes = 0

  constructor(root: string, options: SampleOptions) {
    this.#root = root
    this.#options = options
  }

  /** A folder that a later group names is left for then. */
  async add(paths: string[], later: ReadonlySet<string>): Promise<void> {
    const folders: string[] = []
    const visit = async (path: string): Promise<void> => {
      const isFolder = path === this.#root || (await this.#take(path))?.stats.isDirectory()
      if (isFolder && !later.has(path)) folders.push(path)
    }
    for (const path of paths) await visit(path)
    for (const folder of folders) {
      this.#options.signal?.throwIfAborted()
      if (this.#listed.has(folder)) continue
      this.#listed.add(folder)
      const listing = this.#isFull() ? undefined : await opendir(folder).catch(nothing)
      if (!listing) this.leftOut.add(folder)
      for await (const { name } of listing ?? []) {
        if (this.#isFull()) {
          this.leftOut.add(folder)
          break
        }
        await visit(join(folder, name))
      }
    }
  }

  #isFull(): boolean {
    return this.entries.length + this.leftOut.size >= this.#options.maxFiles
  }

  async #take(path: string): Promise<Entry | undefined> {
    if (this.#taken.has(path)) return this.#taken.get(path)
    const parent = dirname(path)
    const above = parent === this.#root ? undefined : await this.#take(parent)
    const entry = parent === this.#root || above ? await this.#examine(path, above) : undefined
    this.#taken.set(path, entry)
    if (entry) this.entries.push(entry)
    return entry
  }

  async #examine(path: string, above: Entry | undefined): Promise<Entry | undefined> {
    const own = this.#options.except?.includes(path) ? undefined : await lstat(path).catch(nothing)
    const stats = own?.isSymbolicLink() ? await stat(path).catch(nothing) : own
    if (!own || !stats) return undefined
    const room = this.#options.maxMegabytes * 2 ** 20
    let fits = stats.isFile() && stats.size <= room * LARGEST_SHARE && this.#bytes + stats.size <= room
    if (fits) this.#bytes += stats.size
    else if (stats.isDirectory() && !NEVER.test(basename(path))) {
      // Not a link to a folder above itself, nor a mount such as /proc, where a read may never end.
      fits = own.isSymbolicLink()
        ? !contains(await realPathOf(path), await realPathOf(dirname(path)))
        : stats.dev === (above?.stats ?? (await stat(this.#root))).dev
    }
    if (!fits) this.leftOut.add(path)
    return fits ? { path, stats } : undefined
  }
}

/**
 * Copies as much of a folder as fits, nearest its top first, and resolves to what is missing in whole or in part.
 * The copy holds what each link leads to, and no link, so no write to it reaches anything else.
 */
export async function copySample(source: string, target: string, options: SampleOptions): Promise<string[]> {
  const root = await realpath(source)
  const except = await Promise.all((options.except ?? []).map(realPathOf))
  const sample = new Sample(root, { ...options, except })
  const groups = (options.groups ?? [['.']]).map((group) =>
    group.map((path) => join(root, path)).filter((path) => contains(root, path)),
  )
  for (const [index, group] of groups.entries()) await sample.add(group, new Set(groups.slice(index + 1).flat()))
  const failed = await copyEntries(root, sample.entries, target, options.signal, nothing)
  return [...sample.leftOut, ...failed].map((path) => relative(root, path) || '.')
}
