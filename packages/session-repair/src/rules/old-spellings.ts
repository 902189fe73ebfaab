import { isRecord, recordOf } from '../json.ts'
import { rewrite, type Rule } from '../log.ts'
import { resultMessage } from '../messages.ts'

/** Very old messages have no wrapper and no id. DSH upgrades them as it loads, so they are no damage; so does this. */
export const oldSpellings: Rule = {
  id: 'retired-event',
  *apply(log) {
    if (log.version > 0) return
    for (const row of log.rows) {
      const { type, data } = row
      if (
        type === 'request/header-delta' ||
        type === 'mode/set' ||
        (type === 'request/header' && data.reason === 'fallback')
      ) {
        const message = `This ${type} event is in a form that DSH no longer reads.`
        const fix = 'Open the session with the DSH that wrote it, or read it with: dsh-debugger show'
        yield { kind: 'retired-event', at: row, blocks: 'opening', message, fix, beyond: 'log' }
      }
      if (type === 'steering/message' && isRecord(data.message)) rewrite(row, 'user/message', data.message)
      if (!('content' in data) || 'message' in data) continue
      const id = `legacy-message:${log.header.id}:${row.seq}`
      const { content, provenance, callId, isError, ...rest } = data
      if (
        type === 'steering/message' ||
        (type === 'user/message' && 'source' in data && !('id' in data || 'role' in data))
      ) {
        const { turn: _turn, ...message } = data
        rewrite(row, 'user/message', { ...message, id, role: 'user' })
      } else if (type === 'assistant/message' && provenance !== undefined) {
        const source = { ...recordOf(provenance), kind: 'model' }
        rewrite(row, type, { ...rest, message: { id, role: 'assistant', content, source } })
      } else if (type === 'tool/result' && callId !== undefined && isError !== undefined) {
        const replaced = recordOf(row.record.surfaceOp).start ?? row.seq
        const message = resultMessage(0, `legacy-message:${log.header.id}:${replaced}`, callId, { content, isError })
        rewrite(row, type, { ...rest, message })
      }
    }
  },
}
