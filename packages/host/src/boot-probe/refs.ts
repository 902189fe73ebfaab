import type { Fiber } from '@deepseek-ai/cordis'
import { originOf } from '@dsh-debugger/cordis-internals'
import type { RowRef, Thrown } from '@dsh-debugger/protocol/doctor'

export function rowOf(fiber: Fiber): RowRef {
  const { row, label, package: name } = originOf(fiber)
  return { id: row ?? label, name: name ?? label }
}

export function thrownOf(error: unknown): Thrown {
  return error instanceof Error
    ? { message: error.message, stack: error.stack ?? '' }
    : { message: String(error), stack: '' }
}
