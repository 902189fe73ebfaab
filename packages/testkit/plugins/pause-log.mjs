// Prints the debugger's pause events, and then throws, as a careless listener might.
export const name = 'pause-log'

export function apply(ctx) {
  for (const event of ['paused', 'resumed']) {
    ctx.on(`trajectory-debug/${event}`, (payload) => {
      console.log(event, JSON.stringify(payload))
      throw new Error('The pause log is full.')
    })
  }
}
