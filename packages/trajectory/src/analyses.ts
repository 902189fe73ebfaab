import { diffRuns, runCache, runPerf, showRun, showStep } from '@dsh-debugger/protocol/sessions'
import { defineAnalysis, type Analysis } from './analysis.ts'
import { cacheOf } from './answers/cache.ts'
import { perfOf } from './answers/perf.ts'
import { rowsOf } from './answers/rows.ts'
import { stepOf } from './answers/step.ts'
import { diffOf } from './diff/diff.ts'

export const trajectoryAnalyses: Analysis[] = [
  defineAnalysis(showRun, async (input, { open }) => rowsOf(await open(input.run), input)),
  defineAnalysis(showStep, async (input, { open }) => stepOf(await open(input.run), input.stepIndex, input)),
  defineAnalysis(runPerf, async ({ run, steps, ...given }, { open, prices: configured }) => {
    const prices = {
      inputPerMillion: given.inputPrice ?? configured?.inputPerMillion,
      cachedInputPerMillion: given.cachedPrice ?? configured?.cachedInputPerMillion,
      outputPerMillion: given.outputPrice ?? configured?.outputPerMillion,
      currency: given.currency ?? configured?.currency,
    }
    return perfOf(await open(run), { prices, steps })
  }),
  defineAnalysis(runCache, async (input, { open }) => cacheOf(await open(input.run), input)),
  defineAnalysis(diffRuns, async (input, { open }) => diffOf(await open(input.base), await open(input.head), input)),
]
