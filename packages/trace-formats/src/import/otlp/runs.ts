import type { Run } from '@dsh-debugger/trajectory'
import { Conversation } from './conversation.ts'
import { numberOf, roleOf, textOf, type Node } from './dialects.ts'
import type { Span } from './spans.ts'

const MAX_ANCESTORS = 200
const MAX_DEPTH = 8

const orderOf = ({ span }: Node): number => numberOf(span, 'dsh.order') ?? span.start ?? 0

function nodesOf(spans: Span[]): Node[] {
  const byId = new Map<string | undefined, Span>(spans.map((span) => [span.id, span]))
  const nodes = new Map<Span | undefined, Node>()
  for (const span of byId.values()) {
    const role = roleOf(span)
    if (role) nodes.set(span, { span, role })
  }
  for (const node of nodes.values()) {
    let above = byId.get(node.span.parentId)
    for (let hops = 0; above && !nodes.has(above) && hops < MAX_ANCESTORS; hops++) above = byId.get(above.parentId)
    node.parent = nodes.get(above)
  }
  return [...nodes.values()].sort((a, b) => orderOf(a) - orderOf(b))
}

/** Each layer of instrumentation repeats a request, usage and all. The innermost counts, and borrows what it lacks. */
function withoutWrappers(nodes: Node[]): Node[] {
  const inner = Map.groupBy(
    nodes.filter(({ role, parent }) => role === 'model' && parent?.role === 'model'),
    ({ parent }) => parent,
  )
  for (const { span, role, parent } of nodes) {
    if (role === 'model' && parent && inner.get(parent)?.length === 1)
      span.attributes = { ...parent.span.attributes, ...span.attributes }
  }
  return nodes.filter((node) => !inner.has(node))
}

/** The agent span that a tool started, if the node is within one, and that tool. */
function delegationOf(node: Node): { agent: Node; tool: Node } | undefined {
  let agent: Node | undefined
  for (let [at, hops]: [Node | undefined, number] = [node, 0]; at && hops < MAX_ANCESTORS; at = at.parent, hops++) {
    // Our own export puts a subagent whose call is unknown under the turn.
    if (agent && (at.role === 'tool' || at.span.attributes['dsh.turn'] !== undefined)) return { agent, tool: at }
    if (at.role === 'agent') agent = at
  }
  return undefined
}

const conversationOf = ({ span }: Node): string | undefined => textOf(span, 'gen_ai.conversation.id', 'session.id')

/** One run for each conversation, or for each trace that names none. */
export function runsOf(spans: Span[]): Run[] {
  const byTool = Map.groupBy(withoutWrappers(nodesOf(spans)), (node) => delegationOf(node)?.tool)

  function runOf(id: string, nodes: Node[], depth: number, parentSession?: string): Run {
    const conversation = new Conversation(nodes)
    for (const tool of depth < MAX_DEPTH ? nodes : []) {
      const children = Map.groupBy(byTool.get(tool) ?? [], (node) => {
        const named = conversationOf(delegationOf(node)?.agent ?? node)
        return named && named !== id ? named : `${id}/${tool.span.seq}`
      })
      for (const [sessionId, own] of children) {
        const callSeq = tool.role === 'tool' ? tool.span.seq : undefined
        conversation.run.subagents.push({ sessionId, callSeq, run: runOf(sessionId, own, depth + 1, id) })
      }
    }
    return conversation.run.build('otlp', { id, parentSession, origin: parentSession && 'subagent' })
  }

  const top = byTool.get(undefined) ?? []
  const names = new Map(
    top
      .filter(conversationOf)
      .reverse()
      .map((node) => [node.span.traceId, conversationOf(node)]),
  )
  return [...Map.groupBy(top, ({ span }) => names.get(span.traceId) ?? span.traceId)].map(([id, nodes]) =>
    runOf(id, nodes, 0),
  )
}
