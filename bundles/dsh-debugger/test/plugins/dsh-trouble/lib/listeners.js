export function addListeners(ctx, is) {
  // It tells of errors that are not its own.
  ctx.on('agent/error', ({ error }) => {
    if (is('listener')) ctx.logger.warn(`A turn failed: ${error.message}`)
  })
  const ready = Promise.withResolvers()
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    await Promise.resolve()
    if (is('listener')) return agent.missing.findLast() // listener
    return next()
  })
  ctx.on('agent/request', (_request, next) => (is('nothing') ? undefined : next())) // nothing
  ctx.on('tools/pre-execute', (call, next) => rewrite(call, next)) // rewrite
  ctx.on('tools/pre-execute', (_call, next) => (is('hang') ? ready.promise : next())) // hang
  ctx.on('tool/pre-execute', () => {}) // misspelt
  ctx.on('turn/end', () => {}) // record
  ctx.on('agent/request-error', (_failure, next) => next())
  ctx.on('skills/change', () => {})
  ctx.on('trouble/ping', () => {})
  ctx.on('skills/change', () => ctx.emit(`${ctx.fiber.name}/ping`))
  ctx.on('agent/turn-stopping', ({ agent }) => {
    try {
      if (is('swallow')) agent.missing.save() // swallow
      if (is('expected')) throw new Error('This folder is no repository')
    } catch (error) {
      ctx.logger.warn(error)
    }
  })
  ctx.on('agent/turn-stopping', async ({ agent }) => {
    const save = async () => is('console') && agent.missing.save()
    await save().catch((error) => console.warn(`Not saved: ${error.message}`)) // console
  })

  function rewrite(call, next) {
    if (is('rewrite')) call.arguments = { file_path: 'missing.md' }
    return next()
  }
}
