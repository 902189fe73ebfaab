import { type Ask, DebuggerError } from '@dsh-debugger/protocol'
import * as v from 'valibot'

export type Method = (params: unknown, ask: Ask) => Promise<unknown>

/** Checks the shape of the params. The operations behind a method check their values. */
export function method<Params extends v.GenericSchema>(
  schema: Params,
  handle: (params: v.InferOutput<Params>, ask: Ask) => Promise<unknown>,
): Method {
  return async (params, ask) => {
    const parsed = v.safeParse(schema, params)
    if (parsed.success) return handle(parsed.output, ask)
    const field = v.getDotPath(parsed.issues[0])
    throw new DebuggerError('invalid-arguments', `params${field ? `.${field}` : ''} is missing or wrong.`)
  }
}
