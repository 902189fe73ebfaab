/** The envelope of the calls that DSH's page makes. */
import * as v from 'valibot'

/** The page refuses any error code but DSH's own. */
export type RpcResult =
  { ok: true; value: unknown } | { ok: false; error: { code: 'internal'; message: string; details: object } }

export const RpcRequest = v.object({ type: v.literal('client-request'), rpcId: v.string(), method: v.string() })

export const rpcResponse = (rpcId: string, result: RpcResult): object => ({ type: 'server-response', rpcId, result })
