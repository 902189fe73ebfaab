// Fault: a child waits for a misspelt service, so its listener is never added. DSH lists the row as mounted.
export const name = 'weather-report'

export function apply(ctx) {
  ctx.plugin({
    name: 'weather-prompt',
    inject: ['systemPromt'],
    apply: (child) => void child.on('agent/pre-step', (_step, next) => next()),
  })
}
