import { parentPort } from 'node:worker_threads'
import { settle } from '@dsh-debugger/protocol'
import type { Analysis } from '../analysis.ts'
import { Analyst } from './analyst.ts'
import { LiveRuns, type Slice } from './live-runs.ts'
import type { FromWorker, ToWorker } from './messages.ts'
import type { OtherFormats } from './other-formats.ts'

/** The whole of a worker's entry file: answers the host with these analyses. */
export function serveAnalyses(analyses: Analysis[], others?: OtherFormats): void {
  const send = (message: FromWorker): void => parentPort?.postMessage(message)
  const awaitedSlices = new Map<number, (slice: Slice | undefined) => void>()
  const running = new Map<number, AbortController>()
  let lastSliceId = 0
  const live = new LiveRuns(
    (request) =>
      new Promise((resolve) => {
        awaitedSlices.set(++lastSliceId, resolve)
        send({ type: 'slice', id: lastSliceId, request })
      }),
  )
  const analyst = new Analyst(analyses, live, others)

  parentPort?.on('message', async (message: ToWorker) => {
    const { id } = message
    if (message.type === 'abort') return running.get(id)?.abort()
    if (message.type === 'slice') {
      awaitedSlices.get(id)?.(message.slice)
      return void awaitedSlices.delete(id)
    }
    const { name, input, settings, callerKind } = message
    const controller = new AbortController()
    running.set(id, controller)
    const circumstances = { ...settings, callerKind, signal: controller.signal, progress(): void {} }
    send({ type: 'outcome', id, outcome: await settle(() => analyst.analyze(name, input, circumstances)) })
    running.delete(id)
  })
}
