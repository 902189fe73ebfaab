/** The web API of 0.1.0: dotted methods, and one socket for every event. */
import { nextFrame, promptOf, type Approval, type Client, type History, type Transport } from './client.ts'
import type { ListedSession } from './client.ts'

interface Frame<Request> {
  rpcId: string
  payload: Request & { type: string; sessionId: string }
}

interface StoredHistory {
  events: { event: History['events'][number] }[]
  projections?: { values: History['projections'] }
}

type Workspace = Awaited<ReturnType<Client['workspace']>>

export function muxedClient({ rpc, post, socket }: Transport): Client {
  const api = <Value>(method: string, payload: object): Promise<Value> => rpc('/api', method, payload)
  const idFrom = async (method: string, payload: object): Promise<string> =>
    (await api<{ sessionId: string }>(method, payload)).sessionId
  const respond = (rpcId: string, value: object): Promise<Response> =>
    post('/api/respond', { type: 'client-response', rpcId, result: { ok: true, value } })

  function next<Request>(type: string, sessionId: string): Promise<Frame<Request>> {
    const events = socket('/api/events.mux')
    const isWanted = ({ payload }: Frame<Request>): boolean => payload.type === type && payload.sessionId === sessionId
    return nextFrame(events, type, isWanted).finally(() => events.close())
  }

  return {
    workspace: async (path) => (await api<{ workspace: Workspace }>('workspace.create', { path })).workspace,
    create: (workspaceId, agentPreset) => idFrom('session.create', { workspaceId, agentPreset }),
    list: async () => (await api<{ items: ListedSession[] }>('session.list', {})).items,
    async history(sessionId) {
      const { events, projections } = await api<StoredHistory>('session.history', { sessionId })
      return { events: events.map(({ event }) => event), projections: projections?.values ?? {} }
    },
    prompt: (sessionId, text) => api('session.prompt', promptOf(sessionId, text)),
    cancel: (sessionId) => api('session.cancel', { sessionId }),
    rename: (sessionId, title) => api('session.rename', { sessionId, title }),
    fork: (sessionId) => idFrom('session.fork', { sessionId }),
    command: async (agentId, line) =>
      (await api<{ result: { kind: string } }>('commands/execute', { args: { agentId, line, images: [] } }))?.result,
    async answerApproval(sessionId, outcome) {
      const { rpcId, payload } = await next<Approval & { approvalId: string }>('approval/requested', sessionId)
      await respond(rpcId, { sessionId, approvalId: payload.approvalId, outcome })
      return payload
    },
    async nextQuestion(sessionId) {
      type Request = { questions: { id: string; question: string }[] }
      const { rpcId, payload } = await next<Request>('question/requested', sessionId)
      const [asked] = payload.questions
      return {
        question: asked?.question,
        answer: (selected, custom) =>
          respond(rpcId, { sessionId, answer: { answers: [{ id: asked?.id, selected, custom }] } }),
      }
    },
    callDebugger: (name, input) => rpc('/dsh-debugger', name, input),
  }
}
