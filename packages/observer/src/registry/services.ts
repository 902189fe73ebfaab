import type { Context, Fiber } from '@deepseek-ai/cordis'
import { liveFibers, originOf, providedServices, stateOf, waitingFor } from '@dsh-debugger/cordis-internals'
import type { ServiceRow } from '@dsh-debugger/protocol/runtime'

function party(fiber: Fiber): ServiceRow['providers'][number] {
  return { uid: fiber.uid ?? -1, label: originOf(fiber).label, state: stateOf(fiber) }
}

/** By name: every service that is provided or needed. */
export function serviceRows(ctx: Context): ServiceRow[] {
  const rows = new Map<string, ServiceRow>()
  const rowOf = (name: string): ServiceRow => {
    const row = rows.get(name) ?? { name, providers: [], consumers: [] }
    rows.set(name, row)
    return row
  }
  for (const { name, fiber } of providedServices(ctx)) rowOf(name).providers.push(party(fiber))
  for (const fiber of liveFibers(ctx)) {
    const missing = waitingFor(fiber)
    for (const name of Object.keys(fiber.inject))
      rowOf(name).consumers.push({ ...party(fiber), waiting: missing.includes(name) })
  }
  return [...rows.values()].sort((a, b) => a.name.localeCompare(b.name))
}
