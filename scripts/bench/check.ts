import { dshPath, RELEASE } from '@dsh-debugger/testkit'
import { againstFloor, longLog } from './long-logs.ts'
import type { Bench } from './measure.ts'

export const check: Bench = async () => [
  await againstFloor('check on 10,000 steps', ['check', longLog(10_000), '--dsh', dshPath(RELEASE)], 2),
]
