import { BOOKKEEPING_TYPES } from '@dsh-debugger/session-log/raw'
import type { Log, Rule } from '../log.ts'

const words = (text: string): string[] => text.split(/\s+/)

const SINCE_FORMAT_2 = words(`assistant/attempt system/message developer/message subagent/catalog tool/ptc-dispatch
  tool/ptc-dispatch-start agent/retry deliverables/presented feedback/message-delete feedback/message-put image/offload
  job/registered job/settled subagent-name/bound working-directory/change workspace/changes`)

const EVER = new Set([
  ...BOOKKEEPING_TYPES,
  ...SINCE_FORMAT_2,
  ...words(`approval/asked approval/decided assistant/chunk assistant/message compaction/end compaction/start
    compaction/summary llm/retry request/context request/header session/end-seed session/title step/end step/start
    tool-workflow/agent-start tool/call tool/code-dispatch tool/code-dispatch-start tool/result turn/end turn/start
    user/message text-chunks reasoning-chunks tool-call-chunks request/header-delta mode/set`),
])
const UP_TO_FORMAT_1 = new Set([...EVER].filter((type) => !SINCE_FORMAT_2.includes(type)))

export const isKnownType = (log: Log, type: string): boolean => (log.version < 2 ? UP_TO_FORMAT_1 : EVER).has(type)

/** Plugins name their events after themselves. */
export function likelyPlugin({ plugins }: Log, type: string): string {
  const prefix = type.replace(/^plugin:/, '').replace(/\/[^/]*$/, '')
  const bare = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '')
  return (bare(prefix).length > 2 && plugins.find((name) => bare(name).includes(bare(prefix)))) || prefix
}

export const unknownEvents: Rule = {
  id: 'unknown-event',
  *apply(log) {
    const doubt = log.version >= 4 ? ' It may also come from a DSH newer than this debugger.' : ''
    for (const row of log.rows) {
      if (row.record.ignorable || isKnownType(log, row.type)) continue
      row.record.ignorable = true
      yield {
        kind: 'unknown-event',
        at: row,
        blocks: 'opening',
        plugin: likelyPlugin(log, row.type),
        message: `DSH does not know the event type ${row.type}.${doubt}`,
        fix: 'Keep the event, and mark it ignorable.',
      }
    }
  },
}
