import type { Origin } from '@dsh-debugger/protocol/runtime'

/** Whether a plugin is one of DSH's own. */
export function isBuiltIn(origin: Pick<Origin, 'package'>): boolean {
  return origin.package?.startsWith('@deepseek-ai/') ?? false
}
