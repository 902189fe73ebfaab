import { matchesPlugin, type FiberState, type PagePlugin, type PluginRow } from '@dsh-debugger/protocol/runtime'

export interface TreeRow extends PluginRow {
  /** Undefined for a leaf. */
  expanded: boolean | undefined
  /** Shown only because something below it matches. */
  context: boolean
}

export interface TreeFilter {
  query: string
  onlyProblems: boolean
  state?: FiberState
  collapsed: ReadonlySet<number>
}

/** The page counts its own uids, so in the one table they are negative. */
export const isOfPage = (uid: number): boolean => uid < 0

export function rowOfPage({ uid, parentUid, label, ...plugin }: PagePlugin): PluginRow {
  return { ...plugin, uid: -uid, parentUid: -parentUid, label, name: label, row: null, listenerCount: 0 }
}

export const isProblem = ({ state }: PluginRow): boolean => state !== 'active'

/** A filter shows its matches under their ancestors, whatever is collapsed. */
export function visiblePlugins(plugins: PluginRow[], filter: TreeFilter): TreeRow[] {
  const { query, onlyProblems, state, collapsed } = filter
  const filtering = onlyProblems || state !== undefined || query.trim() !== ''
  const matches = (plugin: PluginRow): boolean =>
    (!onlyProblems || isProblem(plugin)) && (!state || plugin.state === state) && matchesPlugin(plugin, query)

  // Children come after their parent, so one pass from the end finds every ancestor of a match.
  const parents = new Set<number>()
  for (const plugin of plugins.toReversed())
    if (matches(plugin) || parents.has(plugin.uid)) parents.add(plugin.parentUid)

  const closed = new Set<number>()
  return plugins.flatMap((plugin) => {
    const folded = !filtering && collapsed.has(plugin.uid)
    if (folded || closed.has(plugin.parentUid)) closed.add(plugin.uid)
    const [isParent, context] = [parents.has(plugin.uid), !matches(plugin)]
    if (closed.has(plugin.parentUid) || (context && !isParent)) return []
    return { ...plugin, context, expanded: isParent ? !folded : undefined }
  })
}
