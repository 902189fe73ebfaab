/** The thread in which a host has saved logs decoded. It keeps the last run, since a view asks about one repeatedly. */
import { stat } from 'node:fs/promises'
import { parentPort } from 'node:worker_threads'
import { settle } from '@dsh-debugger/protocol'
import { answer } from './questions.ts'
import { readRun, type Run } from './run.ts'
import type { WorkerRequest } from './worker-client.ts'

let last: { revision: string; run: Promise<Run> } | undefined

async function runAt(path: string): Promise<Run> {
  const file = await stat(path).catch(() => undefined)
  const revision = [path, file?.ino, file?.size, file?.ctimeMs].join(' ')
  if (last?.revision !== revision) last = { revision, run: readRun(path) }
  return last.run
}

parentPort?.on('message', async ({ id, path, question }: WorkerRequest) => {
  parentPort?.postMessage({ id, outcome: await settle(async () => answer(await runAt(path), question)) })
})
