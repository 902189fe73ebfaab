import type { Context } from '@deepseek-ai/cordis'
import { assemble } from './assemble.ts'

export const name = 'dsh-debugger'

/**
 * Injects nothing and exports no `Config`, because DSH ends its boot for a row that waits or whose config is refused.
 * It fails only where `mcp.failOnStartupError` asks it to.
 */
export async function apply(ctx: Context, config?: unknown): Promise<void> {
  await assemble(ctx, config)
}
