import type {} from '@deepseek-ai/cordis'
import type { EventReport, FiberReport, FiberSelector, FiberState, PluginList, RuntimeSummary } from './shapes.ts'

export interface PluginQuery {
  query?: string
  state?: FiberState
  offset?: number
  limit?: number
}

/** Whether an answer may hold error and log text, which needs `content` authority. */
export interface Disclosure {
  content?: boolean
}

export interface ObserverService {
  summary(): RuntimeSummary
  plugins(query?: PluginQuery): PluginList
  event(name: string): EventReport
  fiber(selector: FiberSelector, disclosure?: Disclosure): FiberReport
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    debuggerObserver: ObserverService
  }
}
