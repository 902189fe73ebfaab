/** Patches a loader's classes before their first use, so that one boot shows every fault. For a throwaway process. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { stateOf } from './fibers.ts'
import { loaderSettled, rowOf, unloadedEntries, whyUnloaded, type Entry, type LoaderRow } from './loader.ts'

type RowName = Pick<LoaderRow, 'id' | 'name'>

interface EntryMethods {
  init(this: Entry): Promise<void>
  _await?(this: Entry): Promise<void>
  _dispose?(this: Entry, fiber?: Fiber): Promise<void>
}

interface LoaderModule {
  Entry: { prototype: EntryMethods }
  EntryGroup: { prototype: { update(rows: RowName[]): Promise<void> } }
}

export interface BootWatcher {
  /** The first row, which includes all the others, is about to load. */
  started(root: Context): void
  /** Returns what is called once the row is imported, or has failed. */
  importing(row: RowName): () => void
  /** The row has no fiber to show for itself. */
  notLoaded(row: RowName, error: unknown): void
  /** A later row of the same group has this one's id. */
  duplicate(row: RowName): void
  /** No row is loading any more. `isStrict` says that the loader, left alone, would have refused any that failed. */
  settled(root: Context, isStrict: boolean): void | Promise<void>
}

export function isLoaderModule(module: unknown): module is LoaderModule {
  const { Entry: entry, EntryGroup: group } = Object(module)
  return typeof entry?.prototype?.init === 'function' && typeof group?.prototype?.update === 'function'
}

/** Up to 1.0.3 a failed row rolls the whole tree back, by these two methods. Returns false for a loader without them. */
function preventRollback(methods: EntryMethods): boolean {
  const { _await: awaitFiber, _dispose: dispose } = methods
  if (!awaitFiber || !dispose) return false
  methods._await = function () {
    return awaitFiber.call(this).catch(() => {})
  }
  // A failed fiber stays, so that a chain of waits can be followed to it.
  methods._dispose = async function (fiber) {
    if (!fiber || stateOf(fiber) !== 'failed') await dispose.call(this, fiber)
  }
  return true
}

/** Returns false, having changed nothing, for a module that is no loader of a known shape. */
export function watchBoot(module: unknown, watcher: BootWatcher): boolean {
  if (!isLoaderModule(module)) return false
  const [entries, groups] = [module.Entry.prototype, module.EntryGroup.prototype]
  const isStrict = preventRollback(entries)
  const told = new WeakSet<Entry>()
  function notLoaded(entry: Entry, error: unknown): void {
    if (!told.has(entry)) watcher.notLoaded(rowOf(entry), error)
    told.add(entry)
  }

  const { init } = entries
  async function initRow(this: Entry): Promise<void> {
    const done = watcher.importing(rowOf(this))
    try {
      await init.call(this)
      if (!this.fiber && !isStrict) notLoaded(this, await whyUnloaded(this))
    } catch (error) {
      // The failure of a fiber is announced as it happens.
      if (!this.fiber) notLoaded(this, (isStrict && Object(error).cause) || error)
    }
    done()
  }
  entries.init = async function () {
    entries.init = initRow
    const { root } = this.ctx
    watcher.started(root)
    await init.call(this)
    await loaderSettled(root)
    // A row whose `disabled` expression throws never gets as far as init.
    for (const entry of unloadedEntries(root))
      if (!told.has(entry) && !entry.fiber) notLoaded(entry, await whyUnloaded(entry))
    await watcher.settled(root, isStrict)
  }

  const { update } = groups
  groups.update = function (rows) {
    const repeats = rows.filter((row) => row.id && rows.findLast(({ id }) => id === row.id) !== row)
    for (const row of repeats) watcher.duplicate(row)
    return update.call(this, isStrict && repeats.length ? rows.filter((row) => !repeats.includes(row)) : rows)
  }
  return true
}
