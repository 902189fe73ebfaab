import { Context as Pinned } from '@deepseek-ai/cordis'
import { Context as Newer } from 'cordis-4.0.4'
import { Context as Upstream } from 'cordis-upstream'

export const VERSIONS = [
  ['@deepseek-ai/cordis 4.0.1', Pinned, 'dispatch'],
  ['@deepseek-ai/cordis 4.0.4', Newer, 'dispatch'],
  ['cordis 4.0.0-rc.11', Upstream, '_resolve'],
] as const

export const scope = (admits) => ({ [Symbol.for('cordis.filter')]: admits })

/** A recorder that keeps all that it hears. */
export function notebook() {
  const heard = { dispatches: [], calls: [], raised: [], answered: [] }
  const record = (dispatch) => {
    heard.dispatches.push(dispatch)
    return {
      entered: (call) => heard.calls.push(call),
      spent() {},
      ended() {},
      raised: (call) => heard.raised.push(call.listener?.origin.label ?? 'tail'),
      answered: (call, firstSkipped) => heard.answered.push([call.listener.origin.label, firstSkipped]),
    }
  }
  return { ...heard, record }
}

/** The context of a plugin, marked as a loader marks a row's. */
export async function addedRow(app) {
  const { ctx } = await app.plugin({ name: 'added', apply() {} })
  ctx.fiber.entry = { id: 'added', options: { id: 'added', name: import.meta.filename } }
  return ctx
}
