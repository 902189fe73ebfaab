import type { WebHost } from './web-host.ts'

interface Frame {
  rpcId: string
  payload: { type: string; sessionId: string; questions: { id: string; question: string }[] }
}

/** Waits for a session's next question, which can then be answered as the web UI does. */
export async function nextQuestion(
  host: WebHost,
  sessionId: string,
): Promise<{ question?: string; answer(selected: string[], custom?: string): Promise<unknown> }> {
  const socket = new WebSocket(`${host.url.replace('http', 'ws')}/api/events.mux`)
  const { rpcId, payload } = await new Promise<Frame>((resolve, reject) => {
    socket.addEventListener('close', () => reject(new Error('DSH asked no question.')))
    socket.addEventListener('message', ({ data }) => {
      const frame: Frame = JSON.parse(data)
      if (frame.payload.type === 'question/requested' && frame.payload.sessionId === sessionId) resolve(frame)
    })
  })
  socket.close()
  const [asked] = payload.questions
  return {
    question: asked?.question,
    answer(selected, custom) {
      const value = { sessionId, answer: { answers: [{ id: asked?.id, selected, custom }] } }
      return fetch(`${host.url}/api/respond`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ type: 'client-response', rpcId, result: { ok: true, value } }),
      })
    },
  }
}
