import { parentPort } from 'node:worker_threads'
import { settle, unwrap, type Outcome } from '@dsh-debugger/protocol'
import type { ModelRequest } from '@dsh-debugger/protocol/host'
import type { Analysis } from '../analysis.ts'
import { Analyst } from './analyst.ts'
import { LiveRuns, type Slice } from './live-runs.ts'
import type { FromWorker, ToWorker } from './messages.ts'
import type { OtherFormats } from './other-formats.ts'

/** The whole of a worker's entry file: answers the host with these analyses. */
export function serveAnalyses(analyses: Analysis[], others?: OtherFormats): void {
  const send = (message: FromWorker): void => parentPort?.postMessage(message)
  const awaitedSlices = new Map<number, (slice: Slice | undefined) => void>()
  const awaitedReplies = new Map<number, (outcome: Outcome<string>) => void>()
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

  async function askModel(id: number, request: ModelRequest, signal: AbortSignal): Promise<string> {
    const abort = (): void => send({ type: 'model-abort', id })
    signal.addEventListener('abort', abort)
    const outcome = await new Promise<Outcome<string>>((resolve) => {
      awaitedReplies.set(id, resolve)
      send({ type: 'model', id, request })
    })
    awaitedReplies.delete(id)
    signal.removeEventListener('abort', abort)
    return unwrap(outcome)
  }

  parentPort?.on('message', async (message: ToWorker) => {
    const { id } = message
    if (message.type === 'abort') return running.get(id)?.abort()
    if (message.type === 'model') return awaitedReplies.get(id)?.(message.outcome)
    if (message.type === 'slice') {
      awaitedSlices.get(id)?.(message.slice)
      return void awaitedSlices.delete(id)
    }
    const { name, input, settings, isForModel } = message
    const controller = new AbortController()
    running.set(id, controller)
    const circumstances = {
      ...settings,
      isForModel,
      signal: controller.signal,
      progress(): void {},
      askModel: askModel.bind(null, id),
    }
    send({ type: 'outcome', id, outcome: await settle(() => analyst.analyze(name, input, circumstances)) })
    running.delete(id)
  })
}
