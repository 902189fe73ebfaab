import type { DynamicRunnerService } from '@dsh-debugger/protocol/dynamic'

/** What runs the plugins' code: DSH's runner, or ours. */
export type Engine = Pick<DynamicRunnerService, 'list' | 'define' | 'start' | 'stop' | 'undefine' | 'fiberOf'>
