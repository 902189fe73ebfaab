import { Worker } from 'node:worker_threads'
import type { Fatal, ProbeOrder } from '@dsh-debugger/protocol/doctor'
import { thrownOf } from './refs.ts'

/** The inspector can interrupt a main thread that never yields, and ask for its stack. */
const WATCHDOG = `
const { parentPort, workerData: { journal, stallMs } } = require('node:worker_threads')
const timer = setTimeout(() => {
  const end = (stack = '') => {
    require('node:fs').appendFileSync(journal, JSON.stringify({ type: 'fatal', how: 'blocked', message: '', stack }) + '\\n')
    process.kill(process.pid, 'SIGKILL')
  }
  setTimeout(end, 3000)
  const session = new (require('node:inspector').Session)()
  session.connectToMainThread()
  session.post('Runtime.evaluate', { expression: 'new Error().stack' }, (error, answer) => end(answer?.result.value))
}, stallMs)
parentPort.on('message', () => timer.refresh())`

/** Records what ends or blocks the process, with the stack that names the plugin. */
export function watchFatal(order: ProbeOrder, end: (event: Fatal) => never): void {
  Error.stackTraceLimit = 50
  process.exit = (code) => end({ type: 'fatal', how: 'exit', ...thrownOf(new Error(String(code ?? 0))) })
  const uncaught = (error: unknown): never => end({ type: 'fatal', how: 'uncaught', ...thrownOf(error) })
  process.prependListener('uncaughtException', uncaught).prependListener('unhandledRejection', uncaught)

  const watchdog = new Worker(WATCHDOG, { eval: true, workerData: order, execArgv: [], env: {} })
  setInterval(() => watchdog.postMessage(null, []), 200)
}
