import { FIBER_TONES, type PluginList } from '@dsh-debugger/protocol/runtime'
import type { VNode } from 'preact'
import { useCall, useText } from '../environment.ts'
import { Button, SearchBox, Status, Toggle } from '../kit/controls.tsx'
import { Icon } from '../kit/Icon.tsx'
import { Banner, Empty, Loaded } from '../kit/states.tsx'
import { Table, type Column } from '../kit/Table.tsx'
import { usePolled } from '../kit/use-polled.ts'
import type { Text } from '../text/en.ts'
import { PluginDetails } from './PluginDetails.tsx'
import type { DevtoolsState } from './state.ts'
import { isProblem, visiblePlugins, type TreeRow } from './visible-plugins.ts'

const MAX_PLUGINS = 10_000
const INDENT = 14

function columnsOf(text: Text['plugins'], toggle: (plugin: TreeRow) => void): Column<TreeRow>[] {
  const name = (plugin: TreeRow): VNode => (
    <span class="dbg-tree-name" style={{ paddingLeft: `${plugin.depth * INDENT}px` }}>
      <span
        class="dbg-twisty"
        onClick={(event) => {
          if (plugin.expanded === undefined) return
          event.stopPropagation()
          toggle(plugin)
        }}
      >
        {plugin.expanded !== undefined && <Icon name="chevron" size={12} />}
      </span>
      {plugin.label}
    </span>
  )
  const state = ({ state, waitingFor }: TreeRow): VNode => (
    <>
      <Status tone={FIBER_TONES[state]}>{text.states[state]}</Status>
      {waitingFor.length > 0 && <span class="dbg-aside">{text.waitsFor(waitingFor.join(', '))}</span>}
    </>
  )
  // The end of a file's path says more than its start.
  const source = (plugin: TreeRow): VNode => (
    <span class="dbg-dim" title={plugin.package ?? undefined}>
      {plugin.package?.replace(/^(?:file:|[A-Z]:)?[\\/].*[\\/]/, '…/')}
    </span>
  )
  return [
    { title: text.plugin, width: 'minmax(180px, 4fr)', cell: name },
    { title: text.state, width: 'minmax(90px, 3fr)', cell: state },
    { title: text.package, width: 'minmax(120px, 4fr)', optional: true, cell: source },
    {
      title: text.listeners,
      width: '80px',
      numeric: true,
      optional: true,
      cell: (plugin) => plugin.listenerCount || '',
    },
    { title: text.uid, width: '56px', numeric: true, cell: (plugin) => <span class="dbg-dim">{plugin.uid}</span> },
  ]
}

function PluginTree({ list, state }: { list: PluginList; state: DevtoolsState['plugins'] }): VNode {
  const { plugins: text, clearFilter } = useText()
  const { query, onlyProblems, collapsed, selected } = state
  const filter = { query: query.value, onlyProblems: onlyProblems.value, collapsed: collapsed.value }
  const rows = visiblePlugins(list.plugins, filter)
  const searching = query.value.trim() !== ''
  const matchCount = rows.filter(({ context }) => !context).length

  function toggle({ uid }: TreeRow): void {
    const next = new Set(collapsed.value)
    if (!next.delete(uid)) next.add(uid)
    collapsed.value = next
  }
  function showAll(): void {
    query.value = ''
    onlyProblems.value = false
  }

  return (
    <>
      <div class="dbg-toolbar">
        <SearchBox label={text.search} query={query} />
        <Toggle label={text.onlyProblems} count={list.plugins.filter(isProblem).length} on={onlyProblems} />
        <span class="dbg-toolbar-end">
          {searching || onlyProblems.value ? text.matching(matchCount, list.page.total) : text.total(list.page.total)}
        </span>
      </div>
      {list.page.truncated && <Banner tone="warn">{text.truncated(list.page.returned)}</Banner>}
      <div class="dbg-split">
        {rows.length ? (
          <Table
            label={text.title}
            items={rows}
            columns={columnsOf(text, toggle)}
            keyOf={({ uid }) => uid}
            classOf={({ context }) => (context ? 'dbg-context' : undefined)}
            selected={selected.value}
            onSelect={(uid) => (selected.value = uid)}
            tree={{ depthOf: ({ depth }) => depth, expandedOf: ({ expanded }) => expanded, toggle }}
          />
        ) : (
          <Empty
            title={searching ? text.noMatch : text.allActive}
            hint={searching ? text.noMatchHint : text.allActiveHint}
          >
            <Button onClick={showAll}>{clearFilter}</Button>
          </Empty>
        )}
        {selected.value !== undefined && (
          <PluginDetails uid={selected.value} plugins={list.plugins} onSelect={(uid) => (selected.value = uid)} />
        )}
      </div>
    </>
  )
}

export function PluginsView({ state }: { state: DevtoolsState }): VNode {
  const call = useCall()
  const polled = usePolled('plugins', (signal) => call('cordis_list_plugins', { limit: MAX_PLUGINS }, signal))
  return <Loaded polled={polled}>{(list) => <PluginTree list={list} state={state.plugins} />}</Loaded>
}
