/** What DSH's own page does, for each generation of its web API. */

export interface Transport {
  /** Posts DSH's request envelope, and resolves to the value of the answer. */
  rpc<Value>(channel: string, method: string, payload: object): Promise<Value>
  post(path: string, body: object): Promise<Response>
  socket(path: string): WebSocket
}

export interface History {
  /** The latest events. */
  events: { type: string; seq: number; data: { turn?: number } }[]
  projections: Record<string, unknown>
}

export interface ListedSession {
  sessionId: string
  running: boolean
  blank: boolean
}

export interface Approval {
  toolName: string
  reason?: string
}

export interface Question {
  question?: string
  answer(selected: string[], custom?: string): Promise<unknown>
}

export interface Client {
  /** Makes the workspace, or finds it. */
  workspace(path: string): Promise<{ workspaceId: string; sessionIds: string[] }>
  create(workspaceId: string, agentPreset?: string): Promise<string>
  list(): Promise<ListedSession[]>
  /** Opens the session as a page does, and rejects with DSH's reason if it is refused. */
  history(sessionId: string): Promise<History>
  /** Resolves once the prompt is queued. */
  prompt(sessionId: string, text: string): Promise<unknown>
  cancel(sessionId: string): Promise<unknown>
  rename(sessionId: string, title: string): Promise<unknown>
  /** DSH's own fork, at the end of the last turn. */
  fork(sessionId: string): Promise<string>
  /** Runs a slash command. */
  command(sessionId: string, line: string): Promise<{ kind: string; text?: string }>
  /** Answers the session's next approval request, and resolves to what the user was asked. */
  answerApproval(sessionId: string, outcome: 'allowed-once' | 'rejected'): Promise<Approval>
  nextQuestion(sessionId: string): Promise<Question>
  /** Calls an operation of the debugger as its views do, and resolves to the outcome. */
  callDebugger<Outcome>(name: string, input: object): Promise<Outcome>
}

/** The first frame that `isWanted` takes. The socket stays open. */
export function nextFrame<Frame>(socket: WebSocket, what: string, isWanted: (frame: Frame) => boolean): Promise<Frame> {
  return new Promise((resolve, reject) => {
    socket.addEventListener('close', () => reject(new Error(`DSH sent no ${what}.`)))
    socket.addEventListener('message', ({ data }) => {
      const frame: Frame = JSON.parse(data)
      if (isWanted(frame)) resolve(frame)
    })
  })
}

export const promptOf = (sessionId: string, text: string): object => ({
  sessionId,
  mode: 'queue',
  content: [{ type: 'text', text }],
})
