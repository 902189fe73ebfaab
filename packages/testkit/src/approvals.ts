import type { WebHost } from './web-host.ts'

export interface ApprovalRequest {
  type: string
  sessionId: string
  approvalId: string
  toolName: string
  reason?: string
}

/** Answers a session's next approval request as the web UI does, and resolves to what the user was asked. */
export async function answerNextApproval(
  host: WebHost,
  sessionId: string,
  outcome: 'allowed-once' | 'rejected',
): Promise<ApprovalRequest> {
  const socket = new WebSocket(`${host.url.replace('http', 'ws')}/api/events.mux`)
  const { rpcId, payload } = await new Promise<{ rpcId: string; payload: ApprovalRequest }>((resolve, reject) => {
    socket.addEventListener('close', () => reject(new Error('DSH asked for no approval.')))
    socket.addEventListener('message', ({ data }) => {
      const frame: { rpcId: string; payload: ApprovalRequest } = JSON.parse(data)
      if (frame.payload.type === 'approval/requested' && frame.payload.sessionId === sessionId) resolve(frame)
    })
  })
  const value = { sessionId, approvalId: payload.approvalId, outcome }
  await fetch(`${host.url}/api/respond`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-response', rpcId, result: { ok: true, value } }),
  })
  socket.close()
  return payload
}
