import { againstFloor, longLog } from './long-logs.ts'
import type { Figure } from './measure.ts'
import { againstFirstTime } from './session-search.ts'

export async function costs(): Promise<Figure[]> {
  return [
    await againstFloor('costs on 10,000 steps', ['costs', longLog(10_000)], 2),
    await againstFirstTime('The costs of', ['costs'], 0.1),
  ]
}
