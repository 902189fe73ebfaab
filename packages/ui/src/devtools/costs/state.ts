import type { CostColumn, CostsReport } from '@dsh-debugger/protocol/costs'
import { signal, type Signal } from '@preact/signals'
import { Job } from '../../kit/job.ts'

export const COST_SECTIONS = ['packages', 'startup'] as const
export const PERIODS = ['run', '1d', '7d', '30d', 'all'] as const
export type Task = 'count' | 'time' | 'sample'

export interface CostsState {
  section: Signal<(typeof COST_SECTIONS)[number]>
  period: Signal<(typeof PERIODS)[number]>
  saves: Signal<boolean>
  sort: Signal<{ column: CostColumn; isReversed: boolean }>
  selected: Signal<string | undefined>
  /** The figure whose evidence comes first. */
  figure: Signal<CostColumn>
  job: Job<CostsReport>
  task: Signal<Task>
  /** It stays on screen while the next is made. */
  report: Signal<CostsReport | undefined>
}

export const createCostsState = (): CostsState => ({
  section: signal('packages'),
  period: signal('7d'),
  saves: signal(false),
  sort: signal({ column: 'tokens', isReversed: false }),
  selected: signal(),
  figure: signal('tokens'),
  job: new Job(),
  task: signal('count'),
  report: signal(),
})
