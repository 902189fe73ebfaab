/**
 * One plugin's code can run while another is being timed: in a child that waited for that one's service, or on a timer.
 * V8's sampler shows whose it is.
 */
import type { Profiler } from 'node:inspector'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type { RowStart } from '@dsh-debugger/protocol/costs'
import { AddedRows } from '../authors.ts'
import { Blamer } from '../blamer.ts'

const INTERVAL_MS = 2

/** The time in which one row was imported, or started. */
export interface Slot {
  row: RowStart
  field: 'importMs' | 'applyMs'
  from: number
  to: number
}

type MoveStrays = (slots: Slot[], rowOf: (fiber: Fiber) => RowStart | undefined) => void

function move(
  { nodes, samples = [], timeDeltas = [] }: Profiler.Profile,
  startedAt: number,
  blamer: Blamer,
  ...[slots, rowOf]: Parameters<MoveStrays>
): void {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const blamed = new Map(blamer.walk(nodes[0], ({ children = [] }) => children.flatMap((id) => byId.get(id) ?? [])))
  const gained = new Map<RowStart, number>()
  /** Since the thread was last idle in it. Before that, the slot's own row was waiting anyway. */
  const lost = new Map<Slot, number>()
  let at = startedAt
  for (const [index, id] of samples.entries()) {
    at += (timeDeltas[index] ?? 0) / 1000
    const [node, ms] = [byId.get(id), (timeDeltas[index + 1] ?? 0) / 1000]
    const slot = slots.find(({ from, to }) => at >= from && at < to)
    if (slot && node?.callFrame.functionName === '(idle)') lost.delete(slot)
    const fiber = node && blamed.get(node)?.row
    const row = fiber && rowOf(fiber)
    if (!row || row.package === slot?.row.package) continue
    gained.set(row, (gained.get(row) ?? 0) + ms)
    if (slot) lost.set(slot, (lost.get(slot) ?? 0) + ms)
  }
  for (const [{ row, field }, ms] of lost) row[field] = Math.max(0, Math.round((row[field] ?? 0) - ms))
  // A row that began late, in another's slot, has been timed by its own states.
  for (const [row, ms] of gained) {
    const wasTimed = slots.some((slot) => slot.row === row && slot.field === 'applyMs')
    row.applyMs = Math.round(wasTimed ? (row.applyMs ?? 0) + ms : Math.max(row.applyMs ?? 0, ms))
  }
}

/** Returns what ends the watch, and gives each row the time that its code took outside its own slots. */
export function watchStrays(ctx: Context): MoveStrays {
  const session = new (process.getBuiltinModule('node:inspector').Session)()
  session.connect()
  session.post('Profiler.enable')
  session.post('Profiler.setSamplingInterval', { interval: INTERVAL_MS * 1000 })
  session.post('Profiler.start')
  return (slots, rowOf) => {
    const stoppedAt = performance.now()
    // A session on its own thread answers before `post` returns.
    session.post('Profiler.stop', (error, result) => {
      if (error) return
      const { startTime, endTime } = result.profile
      move(result.profile, stoppedAt - (endTime - startTime) / 1000, new Blamer(ctx, new AddedRows(ctx)), slots, rowOf)
    })
    session.disconnect()
  }
}
