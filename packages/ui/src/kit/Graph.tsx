import type { Tone } from '@dsh-debugger/protocol'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'

export interface GraphNode {
  id: string
  label: string
  /** A pill, where the others are boxes. */
  round?: boolean
  tone?: Tone
  current?: boolean
  onOpen?(): void
}

export interface GraphColumn {
  title?: string
  width: number
  nodes: GraphNode[]
}

interface Props {
  label: string
  columns: GraphColumn[]
  /** Each from a node to one in a later column. */
  edges: (readonly [from: string, to: string])[]
  gap: number
  /** Short columns are centred on this many rows, so that a long one does not push them out of view. */
  centreOn?: number
}

const [PITCH, NODE_HEIGHT, MARGIN, TITLE_HEIGHT] = [28, 22, 16, 22]

/** Columns of nodes, joined left to right. Pointing at a node, or focusing it, picks out its edges. */
export function Graph({ label, columns, edges, gap, centreOn = 0 }: Props): VNode {
  const [pointed, setPointed] = useState<string>()
  const rows = Math.max(...columns.map(({ nodes }) => nodes.length))
  const top = MARGIN / 2 + (columns.some(({ title }) => title) ? TITLE_HEIGHT : 0)
  const leftOf = (index: number): number => columns.slice(0, index).reduce((x, { width }) => x + width + gap, MARGIN)
  const placed = new Map(
    columns.flatMap(({ nodes, width }, index) => {
      const skip = Math.max(0, Math.min(rows, centreOn) - nodes.length) / 2
      return nodes.map(
        (node, row) => [node.id, { node, x: leftOf(index), y: top + (skip + row) * PITCH, width }] as const,
      )
    }),
  )
  const near = new Set(edges.filter((edge) => pointed !== undefined && edge.includes(pointed)).flat())

  function drawEdge([fromId, toId]: Props['edges'][number]): VNode | null {
    const [from, to] = [placed.get(fromId), placed.get(toId)]
    if (!from || !to) return null
    const [x, y, endY] = [from.x + from.width, from.y + NODE_HEIGHT / 2, to.y + NODE_HEIGHT / 2]
    const middle = (x + to.x) / 2
    const lit = pointed === fromId || pointed === toId
    return (
      <path
        class={lit ? 'dbg-lit' : from.node.tone && `dbg-${from.node.tone}`}
        d={`M${x} ${y}C${middle} ${y} ${middle} ${endY} ${to.x} ${endY}m-4-3 4 3-4 3`}
      />
    )
  }

  const size = { width: `${leftOf(columns.length) - gap + MARGIN}px`, height: `${top + rows * PITCH}px` }
  return (
    <div class="dbg-graph" role="group" aria-label={label} style={size}>
      <svg aria-hidden="true">{edges.map(drawEdge)}</svg>
      {columns.map(({ title }, index) => title && <h4 style={{ left: `${leftOf(index)}px` }}>{title}</h4>)}
      {[...placed.values()].map(({ node, x, y, width }) => (
        <button
          key={node.id}
          type="button"
          class={`dbg-node ${node.round ? 'dbg-round' : ''} ${node.tone ? `dbg-${node.tone}` : ''} ${near.has(node.id) ? 'dbg-lit' : ''}`}
          style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${NODE_HEIGHT}px` }}
          title={node.label}
          aria-current={node.current}
          disabled={!node.onOpen}
          onClick={node.onOpen}
          onPointerEnter={() => setPointed(node.id)}
          onPointerLeave={() => setPointed(undefined)}
          onFocus={() => setPointed(node.id)}
          onBlur={() => setPointed(undefined)}
        >
          {node.label}
        </button>
      ))}
    </div>
  )
}
