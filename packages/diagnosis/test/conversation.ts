import { Trajectory } from '@dsh-debugger/trajectory'

/** A conversation in the event model. A string is a prompt; a list is a call and its result; null is a reply; an object is any event. */
export function runOf(...moves: (string | [string, object, string] | { kind: string } | null)[]) {
  const header = { id: 'chat', version: 0, createdAt: 0 }
  const trajectory = new Trajectory(header)
  let [seq, turn] = [0, 0]
  const push = (event) => trajectory.push({ ...event, seq: seq++ })
  for (const move of moves) {
    if (typeof move === 'string') {
      push({ kind: 'turn-start', turn: ++turn })
      push({ kind: 'message', message: { role: 'user', source: 'user', text: move } })
      continue
    }
    if (move && 'kind' in move) {
      push(move)
      continue
    }
    push({ kind: 'step-start', turn, step: 1 })
    push({ kind: 'attempt' })
    push({ kind: 'reply', message: { role: 'assistant', source: 'model', text: move ? '' : 'There.' } })
    if (move) {
      const [name, args, text] = move
      push({ kind: 'tool-call', callId: 'call', name, arguments: JSON.stringify(args) })
      push({
        kind: 'tool-result',
        message: { role: 'tool', callId: 'call', text, isError: text.startsWith('Error') },
        exitCode: Number(/^exit (\d+)/.exec(text)?.[1]) || undefined,
      })
    }
    push({ kind: 'step-end' })
    if (!move) push({ kind: 'turn-end', reason: 'completed' })
  }
  return { format: 'test', header, asOfSeq: seq, warnings: [], trajectory }
}
