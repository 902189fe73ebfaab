import { execFileSync } from 'node:child_process'
import { CLI_BIN } from '@dsh-debugger/testkit'
import { againstFloor, longLog } from './long-logs.ts'
import { median, type Figure } from './measure.ts'

// On Linux a child's maxRSS starts at its parent's, which has just built the log. VmHWM does not.
const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync } from 'node:fs'
  const ownPeak = () => /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
  process.on('exit', () => console.log('\\n' + (process.platform === 'linux' ? ownPeak() : process.resourceUsage().maxRSS)))
`)}`

export async function runs(): Promise<Figure[]> {
  return [
    await againstFloor('perf on 10,000 steps', ['perf', longLog(10_000)], 1.5),
    await againstFloor('diff of two such runs', ['diff', longLog(10_000), longLog(10_000, 5002)], 3),
    await againstFloor('diagnose on 10,000 steps', ['diagnose', longLog(10_000)], 2),
  ]
}

function measurePerf(steps: number): { ms: number; mb: number } {
  const path = longLog(steps)
  const start = performance.now()
  const output = String(execFileSync(process.execPath, ['--import', REPORT_PEAK, CLI_BIN, 'perf', path]))
  const ms = performance.now() - start
  const [answer = '', peak] = output.trim().split(/\n+(?=\d+$)/)
  if (JSON.parse(answer).turns.steps !== steps) throw new Error('perf miscounted the steps.')
  return { ms, mb: Number(peak) / 1024 }
}

export function runsAtScale(): Figure[] {
  const rounds = [1, 2, 3].map(() => ({ small: measurePerf(10_000), large: measurePerf(100_000) }))
  return (['ms', 'mb'] as const).map((unit) => {
    const [small = 0, large = 0] = (['small', 'large'] as const).map((size) =>
      median(rounds.map((round) => round[size][unit])),
    )
    return {
      name: `${unit === 'ms' ? 'Time' : 'Peak memory'} of perf at 100,000 steps, against 10,000`,
      value: large / small,
      atMost: 12,
      unit: '×',
      detail: `${large.toFixed(0)} against ${small.toFixed(0)} ${unit === 'ms' ? 'ms' : 'MB'}`,
    }
  })
}
