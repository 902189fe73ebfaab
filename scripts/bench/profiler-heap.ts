/** Prints the live heap after 1 and after 10 million traced dispatches. It needs a process of its own, with `--expose-gc`. */
import { Observer } from '@dsh-debugger/observer'
import { waterfallApp } from './profiler-app.ts'

const dispatch = await waterfallApp('traces', (ctx) => void new Observer(ctx))

async function heapAfter(count: number): Promise<number> {
  await dispatch(count)
  if (!gc) throw new Error('Run this with --expose-gc.')
  gc()
  return process.memoryUsage().heapUsed
}

console.log(JSON.stringify([await heapAfter(1_000_000), await heapAfter(9_000_000)]))
