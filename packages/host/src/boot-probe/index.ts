/** Runs in a trial host before DSH does, and makes its loader go on past a fault, so that one boot shows them all. */
import { appendFileSync } from 'node:fs'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { isRowFiber, liveFibers, stateOf } from '@dsh-debugger/cordis-internals'
import {
  isOfChild,
  PROBE_READY,
  PROBE_VARIABLE,
  type ProbeEvent,
  type ProbeOrder,
  type Wait,
} from '@dsh-debugger/protocol/doctor'
import type { Finding } from '@dsh-debugger/protocol/runtime'
import { unsupportedFeatures } from '../plugin.ts'
import { Claims } from './claims.ts'
import { watchFatal } from './fatal.ts'
import { importLoader, rowOf, thrownOf, type Entry, type LoaderModule } from './loader.ts'

type FindWaiting = (ctx: Context) => Finding[]

/** For what a plugin starts in `apply` and does not await. */
const AFTERMATH_MS = 400

function waitsIn(ctx: Context, findWaiting: FindWaiting): Wait[] {
  const fibers = new Map<unknown, Fiber>(liveFibers(ctx).map((fiber) => [fiber.uid, fiber]))
  return findWaiting(ctx).flatMap(({ uid, severity, message, fix, evidence: fields }) => {
    const evidence = Object.fromEntries(fields.map(({ field, value }) => [field, value]))
    const [fiber, link] = [fibers.get(uid), fibers.get(evidence.firstLinkUid)]
    // A child that waits with no sign of a mistake is an optional part.
    if (!fiber || (!isRowFiber(fiber) && severity !== 'error')) return []
    const stage = isRowFiber(fiber) ? undefined : 'child'
    const service = String(evidence.rootService ?? evidence.service)
    const isDirect = evidence.rootService === undefined
    return { type: 'waiting', row: rowOf(fiber), stage, service, link: link && rowOf(link), isDirect, message, fix }
  })
}

function probe({ Entry, EntryGroup }: LoaderModule, order: ProbeOrder, findWaiting: FindWaiting): void {
  const claims = new Claims()
  const starting = new Set<Entry>()
  let root: Entry | undefined
  let stopsBoot = false

  function record(event: ProbeEvent): void {
    if (event.type !== 'needs' && event.type !== 'settled') stopsBoot ||= !isOfChild(event)
    appendFileSync(order.journal, `${JSON.stringify(event)}\n`)
  }
  const exit = process.exit.bind(process)
  watchFatal(order, (event) => {
    record(event)
    return exit(1)
  })
  // The pipe closes when whoever asked for the trial has gone.
  process.stdin.on('end', () => exit(1)).resume()

  function conclude(ctx: Context): void {
    for (const wait of waitsIn(ctx, findWaiting)) record(wait)
    record({ type: 'settled', unsupported: unsupportedFeatures(ctx) })
    if (stopsBoot) exit(1)
  }

  let isBooting = true
  const stall = setTimeout(() => {
    if (!root || !isBooting) return
    const importing = [...starting].filter(({ fiber }) => !fiber).map(({ options: { id, name } }) => ({ id, name }))
    const loading = liveFibers(root.ctx).filter((fiber) => stateOf(fiber) === 'loading')
    const rows = [...importing, ...loading.map(rowOf)].filter(({ name }) => !name.startsWith('cordis:'))
    for (const row of rows) record({ type: 'hung', row })
    conclude(root.ctx)
    exit(1)
    // Later than the watchdog, which can say more of a thread that is blocked.
  }, order.stallMs + 500)

  function onStatus(fiber: Fiber): void {
    stall.refresh()
    const [state, row] = [stateOf(fiber), rowOf(fiber)]
    if (state === 'active') claims.watchServicesOf(fiber)
    if (state === 'loading') {
      for (const { fiber: provider } of Object.values(fiber.store ?? {}))
        record({ type: 'needs', row, provider: rowOf(provider) })
    }
    if (state !== 'failed') return
    const error: unknown = Reflect.get(fiber, '_error')
    record({
      type: 'failed',
      row,
      stage: isRowFiber(fiber) ? 'apply' : 'child',
      ...thrownOf(error),
      ...claims.causeOf(error),
    })
  }

  const { init, _await: awaitFiber, _dispose: dispose } = Entry.prototype
  Entry.prototype.init = async function () {
    if (root) {
      starting.add(this)
      await init.call(this).catch((error: Error) => {
        const { id, name } = this.options
        // The failure of a fiber is recorded as it happens.
        if (!this.fiber)
          record({ type: 'failed', row: { id, name }, stage: 'import', ...thrownOf(error.cause ?? error) })
      })
      starting.delete(this)
      return void stall.refresh()
    }
    // oxlint-disable-next-line no-this-alias -- the first row includes all the others
    root = this
    this.ctx.root.on('internal/status', onStatus, { global: true })
    await init.call(this)
    await this.loader.await()
    isBooting = false
    conclude(this.ctx)
    setTimeout(() => console.log(PROBE_READY), AFTERMATH_MS)
  }
  Entry.prototype._await = function () {
    return awaitFiber.call(this).catch(() => {})
  }
  // A failed fiber stays, so that a chain of waits can be followed to it.
  Entry.prototype._dispose = async function (fiber) {
    if (!fiber || stateOf(fiber) !== 'failed') await dispose.call(this, fiber)
  }

  const { update } = EntryGroup.prototype
  EntryGroup.prototype.update = function (rows) {
    const repeats = rows.filter((row) => row.id && rows.findLast(({ id }) => id === row.id) !== row)
    for (const { id, name } of repeats) record({ type: 'duplicate', row: { id, name } })
    return update.call(this, repeats.length ? rows.filter((row) => !repeats.includes(row)) : rows)
  }
}

/** Does nothing outside the trial host itself: not in its launcher, its workers or its children. */
export async function probeBoot(findWaiting: FindWaiting): Promise<void> {
  const order = process.env[PROBE_VARIABLE]
  const loader = order && (await importLoader())
  if (!order || !loader) return
  delete process.env[PROBE_VARIABLE]
  probe(loader, JSON.parse(order), findWaiting)
}
