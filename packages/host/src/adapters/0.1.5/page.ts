import type { IncomingMessage } from 'node:http'
import { BROWSER_CHANNEL } from '@dsh-debugger/protocol/host'
import * as v from 'valibot'
import { RpcRequest, rpcResponse } from '../../dsh/rpc.ts'
import { neededService } from '../../dsh/services.ts'
import type { ChannelPart, SignInPart } from '../adapter.ts'

interface Connection {
  requestRejection(request: IncomingMessage): unknown
  fetch: {
    register(route: {
      path: string
      methods: string[]
      requestBody: 'buffered'
      fetch(request: Request): Promise<Response>
    }): () => unknown
  }
}

const Call = v.object({ ...RpcRequest.entries, payload: v.object({ name: v.string(), input: v.unknown() }) })

/** `rpc.handle` throws for every caller. A route under `/api` is behind the sign-in, and the page calls it the same way. */
export const channel: ChannelPart = {
  needs: { connection: ['fetch.register'] },
  serve: (ctx, answer) =>
    neededService<'connection', Connection>(ctx, 'connection').fetch.register({
      path: `/api${BROWSER_CHANNEL}`,
      methods: ['POST'],
      requestBody: 'buffered',
      async fetch(request) {
        const call = v.safeParse(v.pipe(v.string(), v.parseJson(), Call), await request.text())
        if (!call.success) return new Response('The body is not a call of an operation.', { status: 400 })
        const { rpcId, payload } = call.output
        const value = await answer(payload.name, payload.input, request.signal)
        return Response.json(rpcResponse(rpcId, { ok: true, value }))
      },
    }),
}

export const signIn: SignInPart = {
  needs: { connection: ['requestRejection'] },
  admits: (ctx, request) => !neededService<'connection', Connection>(ctx, 'connection').requestRejection(request),
}
