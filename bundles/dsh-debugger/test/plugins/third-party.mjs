import { defineDetector, detectors, diagnose } from '@dsh-debugger/diagnosis'
import { Observer } from '@dsh-debugger/observer'
import { readRun } from '@dsh-debugger/trajectory'

export const name = 'third-party'
export const inject = ['webServer']

const usesBash = defineDetector({
  id: 'uses-bash',
  mode: 'planning.constraint_ignorance',
  description: 'The agent used a shell.',
  *detect({ actions }) {
    const { call } = actions.find(({ command }) => command)
    yield { at: call.row, blame: 'agent', summary: 'A shell.', recovered: true, evidence: [], suggestion: 'Forbid it.' }
  },
})

export function apply(ctx) {
  const observer = new Observer(ctx)
  async function handler(_request, response) {
    const run = await readRun(`${import.meta.dirname}/session.jsonl.zstd`)
    const { findings } = diagnose(run, { detectors: [...detectors, usesBash] })
    const seesItself = observer.plugins({ query: name }).plugins.length > 0
    response.end(JSON.stringify({ seesItself, detectors: findings.map(({ detector }) => detector) }))
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/third-party', handler }))
}
