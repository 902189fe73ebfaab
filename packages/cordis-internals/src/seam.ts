/** Finds the method through which a Cordis resolves its listeners. No copy of Cordis is shared with the host. */
import type { Context } from '@deepseek-ai/cordis'
import { DISPATCH_MODES } from '@dsh-debugger/protocol/runtime'
import { FILTER } from './listeners.ts'
import { originalOf } from './services.ts'

export type Callback = (this: unknown, ...args: unknown[]) => unknown

interface Events {
  _hooks: object
}

export interface Seam {
  events: Events
  /** DSH's Cordis has `dispatch`, which returns callbacks. Upstream has `_resolve`: `[thisArg, callbacks]`. */
  method: 'dispatch' | '_resolve'
}

const PROBE = 'internal/debugger-probe'

export function callbacksIn(method: Seam['method'], resolved: unknown): Callback[] | undefined {
  const callbacks: unknown = method === '_resolve' && Array.isArray(resolved) ? resolved[1] : resolved
  return Array.isArray(callbacks) ? callbacks : undefined
}

/** Tries the class on a scratch object: all five modes must pass the seam, and it must resolve as the patch expects. */
function behavesAsKnown(prototype: Record<string, Callback>, method: Seam['method']): boolean {
  const scratch = Object.create(prototype)
  const hook = (ctx: string, global = false): object => ({ ctx, global, callback: () => ctx })
  scratch._hooks = { [PROBE]: [hook('in'), hook('out'), hook('global', true)] }
  const args = [{ [FILTER]: (ctx: unknown) => ctx === 'in' }, PROBE, 'payload']
  const results = callbacksIn(method, scratch[method]('emit', args))?.map((callback) => callback())
  if (String(results) !== 'in,global' || String(args) !== 'payload') return false

  let passes = 0
  scratch[method] = (type: string, rest: unknown[]): unknown => {
    if (rest[0] === `${PROBE}/empty`) passes++
    return prototype[method]?.call(scratch, type, rest)
  }
  for (const mode of DISPATCH_MODES) Promise.resolve(scratch[mode](`${PROBE}/empty`, () => {})).catch(() => {})
  return passes === DISPATCH_MODES.length
}

/** Null for a Cordis that the patch does not know. */
export function findSeam(ctx: Context): Seam | null {
  try {
    const events: Events = originalOf(ctx.events)
    const method = '_resolve' in events ? '_resolve' : 'dispatch'
    const isKnown = typeof events._hooks === 'object' && behavesAsKnown(Object.getPrototypeOf(events), method)
    return isKnown && Object.isExtensible(events) ? { events, method } : null
  } catch {
    return null
  }
}

/** Whether someone has patched the app's dispatch, or its class's. Only the real method reads the listener table itself. */
export function isSeamTaken({ events, method }: Seam): boolean {
  const isShadowed = [method, 'parallel'].some((name) => Object.hasOwn(events, name))
  return isShadowed || !String(Object.getPrototypeOf(events)[method]).includes('_hooks')
}
