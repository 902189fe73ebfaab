import type { Context } from '@deepseek-ai/cordis'
import { dshService } from './dsh/services.ts'

/** For a row that is about to throw: later releases boot on past that, so they are told to exit. One that has booted is not. */
export function endBoot(ctx: Context): void {
  const exit = dshService(ctx, 'appExit')
  let isBooting = false
  // A host that is ready calls back at once.
  dshService(ctx, 'appReady')?.onReady(() => void (isBooting && exit?.(1)))
  isBooting = true
}
