/** The four calls that pages and scripts written for dsh-cordis-devtools make, as a person in the web UI. */
import { asker, type Ask, DebuggerError, type OperationsService } from '@dsh-debugger/protocol'
import type { RoutesService } from '@dsh-debugger/protocol/host'
import { disableProfiler, enableProfiler, experimentStatus, profilerTraces } from '@dsh-debugger/protocol/profiler'
import { captureCheckpoint, readTimeline } from '@dsh-debugger/protocol/runtime'

async function snapshot(ask: Ask): Promise<object> {
  const { capturedAt, events, listeners, fibers } = await ask(captureCheckpoint, {})
  const { records } = await ask(readTimeline, {})
  return { generatedAt: capturedAt, events, listeners, fibers, dispatches: records.toReversed() }
}

async function profilerSnapshot(ask: Ask): Promise<object> {
  const { traces, ...rest } = await ask(profilerTraces, { limit: 100 })
  return { ...rest, traces: traces.toReversed(), experiment: await ask(experimentStatus, {}) }
}

const METHODS = new Map<string, (ask: Ask) => Promise<object>>([
  ['snapshot', snapshot],
  ['profiler/snapshot', profilerSnapshot],
  ['instrumentation/enable', (ask) => ask(enableProfiler, {}).then(() => profilerSnapshot(ask))],
  ['instrumentation/disable', (ask) => ask(disableProfiler, {}).then(() => profilerSnapshot(ask))],
])

export function serveDevtoolsChannel(routes: RoutesService, registry: OperationsService): () => void {
  return routes.serveChannel('/cordis-devtools', async (name, signal) => {
    const method = METHODS.get(name)
    if (!method) throw new DebuggerError('unknown-operation', `The methods are ${[...METHODS.keys()].join(', ')}.`)
    return method(asker(registry, { kind: 'human' }, signal))
  })
}
