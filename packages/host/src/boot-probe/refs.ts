import type { Fiber } from '@deepseek-ai/cordis'
import { originOf, specifierOf } from '@dsh-debugger/cordis-internals'
import type { RowRef, Thrown } from '@dsh-debugger/protocol/doctor'

export function rowOf(fiber: Fiber): RowRef {
  const { row, label } = originOf(fiber)
  return { id: row ?? label, name: specifierOf(fiber) ?? label }
}

export function thrownOf(error: unknown): Thrown {
  return error instanceof Error
    ? { message: error.message, stack: error.stack ?? '' }
    : { message: String(error), stack: '' }
}
