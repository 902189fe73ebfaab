/** The web API of 0.1.5 and later: remote methods with named arguments, and a stream for each thing followed. */
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { nextFrame, promptOf, type Approval, type Client, type History, type Transport } from './client.ts'
import type { ListedSession } from './client.ts'

interface Frame<Value> {
  type: 'item' | 'end' | 'error'
  value: Value
  error?: { message: string }
}

interface Snapshot {
  records: { event: History['events'][number] }[]
  projections: { values: History['projections'] }
}

interface Forwarded<Request> {
  type: string
  clientId: string
  event: string
  eventId: string
  agentId: string
  request: Request
}

type Workspace = Awaited<ReturnType<Client['workspace']>>

export function remoteClient({ rpc, socket }: Transport): Client {
  const api = <Value>(method: string, args: object): Promise<Value> => rpc('/api', method, { args })
  const idFrom = async (method: string, request: object): Promise<string> =>
    (await api<{ sessionId: string }>(method, { request })).sessionId

  function follow(endpoint: string, args: object): WebSocket {
    const stream = socket('/api/remote.mux')
    const open = JSON.stringify({ type: 'open', streamId: randomUUID(), endpoint, payload: { args } })
    stream.addEventListener('open', () => stream.send(open))
    return stream
  }

  /** The stream must stay open until the answer, which is given in its name. */
  async function next<Request>(
    event: string,
    sessionId: string,
  ): Promise<{ request: Request; answer(value: unknown): Promise<unknown> }> {
    type Item = Frame<Forwarded<Request> | undefined>
    const stream = follow('$events', {})
    const [ready, asked] = await Promise.all([
      nextFrame<Item>(stream, 'greeting', ({ value }) => value?.type === 'ready'),
      nextFrame<Frame<Forwarded<Request>>>(
        stream,
        event,
        ({ value }) => value?.event === event && value.agentId === sessionId,
      ),
    ])
    const names = { clientId: ready.value?.clientId, eventId: asked.value.eventId }
    return {
      request: asked.value.request,
      answer: (value) =>
        api('$events/result', { ...names, outcome: { kind: 'result', value } }).finally(() => stream.close()),
    }
  }

  return {
    workspace: async (path) =>
      (await api<{ workspace: Workspace }>('workspace/create', { request: { path } })).workspace,
    create: (workspaceId, agentPreset) => idFrom('session/create', { workspaceId, agentPreset }),
    list: async () => (await api<{ items: ListedSession[] }>('session/list', { _request: {} })).items,
    async history(sessionId) {
      const stream = follow('session/follow', { request: { address: { kind: 'session', sessionId } } })
      const { value, error } = await nextFrame<Frame<Snapshot>>(stream, 'history', () => true)
      stream.close()
      // Until then DSH keeps listeners for this client, which a test might count.
      await once(stream, 'close')
      if (error) throw new Error(`session/follow: ${error.message}`)
      return { events: value.records.map(({ event }) => event), projections: value.projections.values }
    },
    prompt: (sessionId, text) =>
      api('session/prompt', { request: { requestId: randomUUID(), ...promptOf(sessionId, text) } }),
    cancel: (sessionId) => api('session/cancel', { request: { sessionId } }),
    rename: (sessionId, title) => api('session/rename', { request: { sessionId, title } }),
    fork: (sessionId) => idFrom('session/fork', { sessionId }),
    command: async (agentId, line) =>
      (await api<{ result: { kind: string } }>('commands/execute', { agentId, line, submittedAttachments: [] }))
        ?.result,
    async answerApproval(sessionId, outcome) {
      const { request, answer } = await next<Approval>('approval/request', sessionId)
      await answer(outcome)
      return request
    },
    async nextQuestion(sessionId) {
      type Request = { questions: { id: string; question: string }[] }
      const { request, answer } = await next<Request>('user-questions/request', sessionId)
      const [asked] = request.questions
      return {
        question: asked?.question,
        answer: (selected, custom) => answer({ answers: [{ id: asked?.id, selected, custom }] }),
      }
    },
    callDebugger: (name, input) => rpc('/api', 'dsh-debugger', { name, input }),
  }
}
