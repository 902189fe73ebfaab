/** Format 0 changed without a new number. DSH brings its earliest spellings up to date as it loads, so they are no damage. */
import { isRecord, recordOf, textOf, type Json } from './json.ts'
import { resultMessage } from './messages.ts'
import { isChunk, rewrite, type Row, type StoredLog } from './rows.ts'

function wrapMessage(row: Row, sessionId: unknown): void {
  const { type, data } = row
  if (type === 'steering/message' && isRecord(data.message)) return rewrite(row, 'user/message', data.message)
  if (!('content' in data) || 'message' in data) return
  const idAt = (seq: unknown): string => `legacy-message:${sessionId}:${seq}`
  if (
    type === 'steering/message' ||
    (type === 'user/message' && 'source' in data && !('id' in data || 'role' in data))
  ) {
    const { turn: _turn, ...message } = data
    return rewrite(row, 'user/message', { ...message, id: idAt(row.seq), role: 'user' })
  }
  if (type === 'user/message') return
  const { content, provenance, callId, isError, ...rest } = data
  if (type === 'assistant/message' && provenance !== undefined) {
    const source = { ...recordOf(provenance), kind: 'model' }
    rewrite(row, type, { ...rest, message: { id: idAt(row.seq), role: 'assistant', content, source } })
  } else if (type === 'tool/result' && callId !== undefined && isError !== undefined) {
    const id = idAt(recordOf(row.record.surfaceOp).start ?? row.seq)
    rewrite(row, type, { ...rest, message: resultMessage(0, id, callId, { content, isError }) })
  }
}

function currentEnding(reason: Json): Json {
  const { kind, failure, message, code = 'UNKNOWN' } = reason
  if (kind === 'disposed') return { kind: 'aborted', reason: { kind } }
  if (kind === 'aborted' && !('reason' in reason)) return { ...reason, reason: { kind: 'legacy' } }
  if (kind === 'error' && 'step' in reason && !('error' in reason)) return { kind, error: failure ?? { message, code } }
  return reason
}

/** Respells the rows in place. */
export function respell({ header, version, rows }: StoredLog): void {
  if (version > 0) return
  const retryIds = new Map<string, unknown>()
  let compactionId: unknown
  for (const row of rows) {
    if (isChunk(row)) continue
    const { data } = row
    if (row.type.startsWith('compact/'))
      rewrite(row, row.type.replace(/^compact(?=\/(?:start|summary|end|prune)$)/, 'compaction'), data)
    switch (row.type) {
      case 'turn/start':
        if (textOf(recordOf(data.trigger).kind)) delete data.trigger
        break
      case 'turn/end':
        if (isRecord(data.reason)) data.reason = currentEnding(data.reason)
        break
      case 'request/header':
        if (isRecord(data.header) && Array.isArray(data.header.messagePrefix)) delete data.header.messagePrefix
        break
      case 'llm/retry': {
        const chain = JSON.stringify([data.turn, data.step, data.provider, data.policyKey])
        if (!('retryId' in data)) data.retryId = retryIds.get(chain) ?? `legacy-retry:${header.id}:${row.seq}`
        retryIds.set(chain, data.retryId)
        break
      }
      case 'compaction/start':
        if (!('compactionId' in data)) data.compactionId = `legacy-compaction:${header.id}:${row.seq}`
        compactionId = data.compactionId
        break
      case 'compaction/summary':
      case 'compaction/end':
        if (compactionId && !('compactionId' in data)) data.compactionId = compactionId
        if (row.type === 'compaction/end') compactionId = undefined
        break
      case 'session/end-seed':
        compactionId = undefined
        break
      case 'steering/message':
      case 'user/message':
      case 'assistant/message':
      case 'tool/result': {
        wrapMessage(row, header.id)
        const { source } = row.data
        if (compactionId && isRecord(source) && source.plugin === 'compact') source.compactionId ??= compactionId
      }
    }
  }
}
