import type { Standing } from '@dsh-debugger/protocol/probes'
import { working, type Desk } from './desk.ts'
import { fullStandingOf } from './standing.ts'

export { authorize } from './authorize.ts'
export { cleanUp } from './cleanup.ts'
export { reproduce, snapshot } from './evidence.ts'
export { instrument } from './instrument.ts'
export { classify, decide, validate } from './judge.ts'
export { describe, hypothesize } from './plan.ts'
export { watch } from './watch.ts'

export const show = (desk: Desk): Promise<Standing> => working(desk, fullStandingOf)
