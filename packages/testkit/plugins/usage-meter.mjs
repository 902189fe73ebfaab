// Fault: its listener rejects after every tool call. DSH catches that and shows nothing.
export const name = 'usage-meter'

export function apply(ctx, config) {
  ctx.on('tools/result', async (_call, result) => {
    await Promise.resolve()
    throw new RangeError(config?.message ?? `No price for the result ${JSON.stringify(result.content).slice(0, 80)}`)
  })
}
