import type { Context } from '@deepseek-ai/cordis'
import type { ProfilerService } from '@dsh-debugger/protocol/profiler'
import type { Journal } from './history/journal.ts'
import type { ListenerRegistry } from './registry/listeners.ts'

/** What the parts of one observer share. */
export interface Runtime {
  readonly ctx: Context
  readonly listeners: ListenerRegistry
  readonly journal: Journal
  profiler?: ProfilerService
}
