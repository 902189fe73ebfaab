// Reports the runtime at GET /census, straight from Cordis, so that a test can check the debugger, or do without it.
export const name = 'census'
export const inject = ['webServer']

export function apply(ctx) {
  const take = () => ({
    fibers: [...ctx.registry.values()].flatMap((runtime) =>
      [...runtime.fibers].map(({ uid, name, state }) => ({ uid, name, state })),
    ),
    listeners: Object.entries(ctx.events._hooks).flatMap(([event, hooks]) =>
      hooks.map((hook) => `${event} ${hook.ctx.fiber.name}`),
    ),
    services: Reflect.ownKeys(ctx.reflect.store).map((key) => ctx.reflect.store[key].name),
    servers: process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length,
    workers: process.report.getReport().workers.length,
    processListeners: process.eventNames().map((event) => `${String(event)} ${process.listenerCount(event)}`),
  })
  ctx.effect(() =>
    ctx.webServer.register({
      kind: 'prefix',
      path: '/census',
      handler: (_request, response) => response.end(JSON.stringify(take())),
    }),
  )
}
