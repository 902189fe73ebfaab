import type { Tone } from '@dsh-debugger/protocol'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'

export interface GraphNode {
  id: string
  label: string
  /** A pill, where the others are boxes. */
  round?: boolean
  /** By default, its place in its column. */
  row?: number
  tone?: Tone
  current?: boolean
  onOpen?(): void
}

export interface GraphColumn {
  title?: string
  nodes: GraphNode[]
}

/** From a node to one in a later column. */
export type Edge = readonly [from: string, to: string]

interface Props {
  label: string
  columns: GraphColumn[]
  edges: Edge[]
  /** The edges to pick from for the node pointed at, where drawing them all would be a tangle. */
  pointedEdges?: Edge[]
  gap: number
  /** Short columns are centred on this many rows, so that a long one does not push them out of view. */
  centreOn?: number
}

const [PITCH, NODE_HEIGHT, MARGIN, TITLE_HEIGHT, RADIUS] = [28, 22, 16, 22, 6]

/** Wide enough for the longest label, going by the type's average width. */
const widthOf = ({ title = '', nodes }: GraphColumn): number =>
  Math.min(280, 18 + Math.ceil(6.7 * Math.max(title.length, ...nodes.map(({ label }) => label.length))))

/** Columns of nodes, joined left to right. Pointing at a node, or focusing it, picks out its edges. */
export function Graph({ label, columns, edges, pointedEdges = edges, gap, centreOn = 0 }: Props): VNode {
  const [pointed, setPointed] = useState<string>()
  const rows = Math.max(0, ...columns.map(({ nodes }) => (nodes.at(-1)?.row ?? nodes.length - 1) + 1))
  const top = MARGIN / 2 + (columns.some(({ title }) => title) ? TITLE_HEIGHT : 0)
  const widths = columns.map(widthOf)
  const leftOf = (index: number): number => widths.slice(0, index).reduce((x, width) => x + width + gap, MARGIN)
  const placed = new Map(
    columns.flatMap(({ nodes }, index) => {
      const width = widths[index] ?? 0
      const skip = Math.max(0, Math.min(rows, centreOn) - nodes.length) / 2
      return nodes.map(
        (node, row) => [node.id, { node, x: leftOf(index), y: top + (node.row ?? skip + row) * PITCH, width }] as const,
      )
    }),
  )
  const lit = pointedEdges.filter((edge) => pointed !== undefined && edge.includes(pointed))
  const near = new Set(lit.flat())

  function drawEdge([fromId, toId]: Edge, isLit: boolean): VNode | null {
    const [from, to] = [placed.get(fromId), placed.get(toId)]
    if (!from || !to) return null
    const [x, y, endY] = [from.x + from.width, from.y + NODE_HEIGHT / 2, to.y + NODE_HEIGHT / 2]
    // Edges from one node share a trunk, which turns into each of its targets.
    const trunk = to.x - gap / 2
    const turn = Math.sign(endY - y) * Math.min(RADIUS, Math.abs(endY - y) / 2)
    const bends = `H${trunk - RADIUS}q${RADIUS} 0 ${RADIUS} ${turn}V${endY - turn}q0 ${turn} ${RADIUS} ${turn}`
    const curve = `C${(x + to.x) / 2} ${y} ${(x + to.x) / 2} ${endY} ${to.x - 4} ${endY}`
    return (
      <path
        class={isLit ? 'dbg-lit' : from.node.tone && `dbg-${from.node.tone}`}
        d={`M${x} ${y}${to.x - x > gap ? curve : bends}H${to.x}m-4-3 4 3-4 3`}
      />
    )
  }

  const size = { width: `${leftOf(columns.length) - gap + MARGIN}px`, height: `${top + rows * PITCH}px` }
  return (
    <div class={near.size ? 'dbg-graph dbg-pointing' : 'dbg-graph'} role="group" aria-label={label} style={size}>
      <svg aria-hidden="true">
        {edges.map((edge) => drawEdge(edge, false))}
        {lit.map((edge) => drawEdge(edge, true))}
      </svg>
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
