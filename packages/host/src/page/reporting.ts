/** Our browser half's part: it tells the host what the other halves do wrong. */
import type { Context } from '@deepseek-ai/cordis'
import type { notePageFault, PageFault } from '@dsh-debugger/protocol/runtime'
import { callHost, type PageConnection } from '../adapters/page.ts'
import { PageWatch } from './watch.ts'

const OPERATION: (typeof notePageFault)['name'] = 'browser_note_fault'
const MAX_KINDS = 100
/** A half that throws on a timer is counted once in this time. */
const REPEAT_MS = 10_000
/** A half that still waits this long after the page has settled has stopped it. */
const GRACE_MS = 1000

export function reportPageFaults(ctx: Context): void {
  const sentAt = new Map<string, number>()
  const connected = new Promise<PageConnection>((resolve) =>
    ctx.inject(['connection'], (ready) => resolve(Reflect.get(ready, 'connection'))),
  )
  function report(fault: PageFault): void {
    // Its fault is the provider's, which has a report of its own.
    if (fault.provider) return
    const inHalves = fault.frames.filter(({ script }) => script.includes('/plugins/'))
    if (!fault.half && !inHalves.length) return
    const key = JSON.stringify([fault.stage, fault.half, fault.service, inHalves.map((at) => [at.line, at.column])])
    const last = sentAt.get(key)
    if (last === undefined ? sentAt.size >= MAX_KINDS : Date.now() - last < REPEAT_MS) return
    sentAt.set(key, Date.now())
    connected.then((connection) => callHost(connection, OPERATION, fault)).catch(() => {})
  }

  const watch = new PageWatch(ctx, report)
  let isLoaded = true
  ctx.effect(() => () => void (isLoaded = false))
  async function sweepOnceSettled(): Promise<void> {
    await watch.settled()
    await new Promise((resolve) => setTimeout(resolve, GRACE_MS))
    await watch.settled()
    if (isLoaded) await watch.sweep()
  }
  sweepOnceSettled().catch(() => {})
}
