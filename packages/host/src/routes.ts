import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import type { JsonRoute, RoutesService } from '@dsh-debugger/protocol/host'
import { checkSource, readJson, Refusal } from '@dsh-debugger/protocol/http'
import { claim } from './predecessors.ts'

const MAX_BODY_BYTES = 8 << 20

interface DshWebServer {
  register(route: {
    kind: 'exact'
    path: string
    handler(request: IncomingMessage, response: ServerResponse): void
  }): () => void
}

/** Later hosts sign their pages in, and leave it to a route to ask. */
interface DshConnection {
  requestRejection?(request: IncomingMessage): unknown
}

export function createRoutes(ctx: Context): RoutesService {
  const server: DshWebServer = ctx.get('webServer')

  async function answer(
    route: JsonRoute,
    request: IncomingMessage,
    signal: AbortSignal,
  ): ReturnType<JsonRoute['handle']> {
    try {
      checkSource(request)
      const connection: DshConnection | undefined = ctx.get('connection')
      if (connection?.requestRejection?.(request)) throw new Refusal(401, 'DSH has not signed this client in.')
      if (request.method !== 'POST') throw new Refusal(405, 'Use POST.')
      return await route.handle(await readJson(request, MAX_BODY_BYTES), signal)
    } catch (error) {
      const { status, message } = error instanceof Refusal ? error : new Refusal(500, 'The request failed.')
      return { status, body: route.refusal(status, message) }
    }
  }

  return {
    register: (route) =>
      claim(ctx, `route ${route.path}`, () =>
        server.register({
          kind: 'exact',
          path: route.path,
          handler(request, response) {
            const gone = new AbortController()
            response.on('close', () => gone.abort())
            answer(route, request, gone.signal)
              .then(({ status, body }) =>
                response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
              )
              .catch(() => response.destroy())
          },
        }),
      ),
  }
}
