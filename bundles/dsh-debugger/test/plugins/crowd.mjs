export const name = 'crowd'

const member = { name: 'crowd-member', apply: (ctx) => void ctx.on('crowd/hello', () => {}) }

/** Many fibers of one plugin, and an event that is dispatched all the time, with one slow listener. */
export function apply(ctx, { size }) {
  for (let count = 0; count < size; count++) ctx.plugin(member)
  ctx.on('crowd/tick', () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5))
  ctx.effect(() => {
    const timer = setInterval(() => ctx.emit('crowd/tick'), 50)
    return () => clearInterval(timer)
  })
}
