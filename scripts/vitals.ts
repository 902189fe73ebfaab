/** Reads testkit's `vitals` plugin. */
import { pluginRow, type Stack, type StackOptions } from '@dsh-debugger/testkit'

export interface Progress {
  /** Turns. */
  completed: number
  failed: number
  events: number
  cpuMs: number
  peakBytes: number
}

export interface Vitals {
  heap: number
  /** The type of each. */
  handles: string[]
  /** The delay of each, in ms. */
  timers: string[]
  listeners: number
  /** Copies of the bundle that were unloaded, and those of them that are still in memory. */
  unloaded: number
  retained: number
}

/** A leak then ends the host, and not the machine. */
export const WATCHED: StackOptions = { plugins: [pluginRow('vitals')], nodeOptions: '--max-old-space-size=1024' }
const ANSWER_MS = 120_000

async function ask<Answer>({ host }: Stack, path: string): Promise<Answer> {
  const response = await fetch(host.url + path, { signal: AbortSignal.timeout(ANSWER_MS) })
  return response.json()
}

export const progressOf = (stack: Stack): Promise<Progress> => ask(stack, '/progress')
export const vitalsOf = (stack: Stack): Promise<Vitals> => ask(stack, '/vitals')
export const mib = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`
