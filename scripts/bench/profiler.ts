import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { cpuPerCall, interleave, type Figure } from './measure.ts'
import { waterfallApp } from './profiler-app.ts'

const DISPATCHES = 1000
const ROUNDS = 401

export async function profiler(): Promise<Figure[]> {
  const us = await interleave(ROUNDS, {
    bare: cpuPerCall(DISPATCHES, await waterfallApp()),
    control: cpuPerCall(DISPATCHES, await waterfallApp()),
    totals: cpuPerCall(DISPATCHES, await waterfallApp('totals')),
    traces: cpuPerCall(DISPATCHES, await waterfallApp('traces')),
  })
  const overhead = (keep: 'totals' | 'traces', atMost: number): Figure => ({
    name: `Profiler keeping ${keep}, async waterfall, against bare Cordis`,
    value: us[keep] / us.bare,
    atMost,
    unit: '×',
    control: us.control / us.bare,
    detail: `${us[keep].toFixed(2)} µs against ${us.bare.toFixed(2)} µs`,
  })
  return [overhead('totals', 1.5), overhead('traces', 2.5)]
}

export function profilerHeap(): Figure[] {
  const script = join(import.meta.dirname, 'profiler-heap.ts')
  const [early, late]: [number, number] = JSON.parse(String(execFileSync(process.execPath, ['--expose-gc', script])))
  return [
    {
      name: 'Heap after 10 million observed and traced dispatches, against after 1 million',
      value: late / early,
      atMost: 1.05,
      unit: '×',
      detail: `${(late / 1e6).toFixed(2)} MB against ${(early / 1e6).toFixed(2)} MB`,
    },
  ]
}
