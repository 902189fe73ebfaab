/** The route that scripts written for dsh-trajectory-debug call, as a person in the web UI. */
import { asker, settle, type OperationsService } from '@dsh-debugger/protocol'
import type { JsonRoute } from '@dsh-debugger/protocol/host'
import * as v from 'valibot'
import { ACTING_METHODS } from './acting.ts'
import { READING_METHODS } from './reading.ts'

const METHODS = new Map(Object.entries({ ...READING_METHODS, ...ACTING_METHODS }))
const Request = v.object({ method: v.string(), params: v.optional(v.unknown()) })

const failure = (code: string, message: string): object => ({ ok: false, error: { code, message } })

export function workbenchRoute(registry: OperationsService): JsonRoute {
  return {
    path: '/api/trajectory-debug/rpc',
    refusal: (status, message) =>
      failure(
        status === 405 ? 'METHOD_NOT_ALLOWED' : status === 401 || status === 403 ? 'FORBIDDEN' : 'BAD_REQUEST',
        message,
      ),
    async handle(body, signal) {
      if (!v.is(Request, body)) return { status: 400, body: failure('BAD_REQUEST', 'Send {method, params}.') }
      const handle = METHODS.get(body.method)
      if (!handle)
        return { status: 200, body: failure('RPC_ERROR', `The methods are ${[...METHODS.keys()].join(', ')}.`) }
      const outcome = await settle(() => handle(body.params, asker(registry, { kind: 'human' }, signal)))
      return {
        status: 200,
        body: outcome.ok ? { ok: true, value: outcome.value ?? null } : failure('RPC_ERROR', outcome.error.message),
      }
    },
  }
}
