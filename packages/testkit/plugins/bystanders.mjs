// Five plugins that listen at every stage and do no harm, each in its own way.
export const name = 'bystanders'

const STAGES = [
  'system-prompt/assemble',
  'agent/pre-step',
  'agent/request',
  'tools/pre-execute',
  'tools/execute',
  'tools/post-execute',
]

const WAYS = {
  passer: (next) => next(),
  awaiter: async (next) => await next(),
  copier: async (next, stage) => (stage === 'tools/execute' ? next() : { ...(await next()) }),
  deferrer: (next) => Promise.resolve().then(next),
  async rethrower(next) {
    try {
      return await next()
    } finally {
      await Promise.resolve()
    }
  },
}

export function apply(ctx) {
  for (const [index, [way, pass]] of Object.entries(WAYS).entries()) {
    ctx.plugin({
      name: way,
      apply(own) {
        for (const stage of STAGES) own.on(stage, (...args) => pass(args.at(-1), stage), { prepend: index % 2 === 0 })
      },
    })
  }
}
