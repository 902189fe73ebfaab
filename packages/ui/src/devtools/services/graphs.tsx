import { FIBER_TONES, type ServiceRow } from '@dsh-debugger/protocol/runtime'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { useText } from '../../environment.ts'
import { Details } from '../../kit/details.tsx'
import { Graph, type GraphNode } from '../../kit/Graph.tsx'
import { Banner, Empty } from '../../kit/states.tsx'
import { useRuntime } from '../runtime.ts'
import { isMissing, layersOf, needsOf } from './layers.ts'

const SHARE = '72%'
const MAX_PLUGIN_NODES = 200

function useServiceNode(services: ServiceRow[]): (name: string) => GraphNode {
  const { selected } = useRuntime().state.services
  const missing = new Set(services.filter(isMissing).map(({ name }) => name))
  return (name) => ({
    id: name,
    label: name,
    round: true,
    tone: missing.has(name) ? 'bad' : undefined,
    onOpen: () => (selected.value = name),
  })
}

/** Every service that builds on another, or is built on. Missing ones come first. */
export function Overview({ services }: { services: ServiceRow[] }): VNode {
  const text = useText().services
  const nodeOf = useServiceNode(services)
  const { layers, edges } = useMemo(() => layersOf(services), [services])
  const [first = [], ...later] = layers
  const missing = services.filter(isMissing).map(({ name }) => name)
  const columns = [[...new Set([...missing, ...first])], ...later].map((names) => ({
    width: 128,
    nodes: names.map(nodeOf),
  }))
  return (
    <Details title={text.overview} share={SHARE}>
      <div class="dbg-caption">{text.overviewHint}</div>
      {first.length || missing.length ? (
        <Graph label={text.overview} columns={columns} edges={edges} gap={36} />
      ) : (
        <Empty title={text.noLinks} />
      )}
    </Details>
  )
}

/** One service, between the plugins that provide it and those that need it. */
export function Neighbourhood({ service, services }: { service: ServiceRow; services: ServiceRow[] }): VNode {
  const text = useText().services
  const { state, go, live } = useRuntime()
  const nodeOf = useServiceNode(services)

  function pluginNodes(side: string, parties: ServiceRow['providers']): GraphNode[] {
    const troubledFirst = parties.toSorted((a, b) => Number(a.state === 'active') - Number(b.state === 'active'))
    const nodes = troubledFirst.slice(0, MAX_PLUGIN_NODES).map(({ uid, label, state }) => ({
      id: `${side} ${uid}`,
      label,
      tone: state === 'active' ? undefined : FIBER_TONES[state],
      onOpen: live(uid) && (() => go.plugin(uid)),
    }))
    const more = parties.length - nodes.length
    return more ? [...nodes, { id: `${side} more`, label: text.more(more) }] : nodes
  }

  const { name } = service
  const needed = new Set(needsOf(services).get(name))
  const upstream = services.filter((other) => needed.has(other.name))
  const [providers, consumers] = [
    pluginNodes('provider', service.providers),
    pluginNodes('consumer', service.consumers),
  ]
  const nobody = (id: string): GraphNode[] => [{ id, label: text.nobody, tone: 'muted' }]
  const columns = [
    { title: text.upstream, width: 140, nodes: [...needed].map(nodeOf) },
    { title: text.providedBy, width: 180, nodes: providers.length ? providers : nobody('no provider') },
    { title: text.service, width: 150, nodes: [{ ...nodeOf(name), current: true, onOpen: undefined }] },
    { title: text.neededBy, width: 260, nodes: consumers.length ? consumers : nobody('no consumer') },
  ]
  const edges = [
    ...upstream.flatMap((other) => other.consumers.map(({ uid }) => [other.name, `provider ${uid}`] as const)),
    ...providers.map(({ id }) => [id, name] as const),
    ...consumers.map(({ id }) => [name, id] as const),
  ]
  return (
    <Details title={name} share={SHARE} onClose={() => (state.services.selected.value = undefined)}>
      {isMissing(service) && <Banner tone="bad">{text.notProvided(service.consumers.length)}</Banner>}
      <Graph
        key={name}
        label={name}
        columns={columns.filter(({ nodes }) => nodes.length)}
        edges={edges}
        gap={56}
        centreOn={9}
      />
    </Details>
  )
}
