import { createSession, runTurn, type Stack } from '@dsh-debugger/testkit'

let turns = 0

/** A session whose scripted model calls the cordis_* tools, and what that model reads back. */
export async function dynamicAgent({ host, model }: Stack, preset?: string) {
  const sessionId = await createSession(host, preset)
  async function callAll(calls: { name: string; args: object }[]) {
    await runTurn(host, model, sessionId, { prompt: `Turn ${++turns}.`, replies: [{ calls }, { text: 'Done.' }] })
    const { messages } = model.stepsOf(sessionId).at(-1)!.body!
    const results = messages.filter(({ role }) => role === 'tool').slice(-calls.length)
    return results.map(({ content }) => (content.startsWith('{') ? JSON.parse(content) : content))
  }
  const call = async (tool: string, args: object = {}) => (await callAll([{ name: `cordis_${tool}`, args }]))[0]
  const define = (code: object, pluginId?: string) =>
    call('define', {
      plugin: pluginId ? { kind: 'existing', pluginId } : { kind: 'new', idPrefix: 'try' },
      name: 'Greeter',
      purpose: 'Greets.',
      code,
    })
  async function run(version: object, answer: 'allowed-once' | 'rejected' = 'allowed-once', mode = 'run') {
    const asked = host.client.answerApproval(sessionId, answer)
    return { result: await call('run', { ...version, mode }), reason: (await asked).reason }
  }
  return { sessionId, callAll, call, define, run }
}

export const greeter = (greeting: string) => `harness.handle('greet', ({ who }) => '${greeting}, ' + who)
return {
  name: 'greeter',
  apply(ctx) {
    console.log('says', '${greeting}')
    ctx.on('session/created', () => {})
    harness.registerTool(ctx, harness.defineTool({
      name: 'greet',
      description: 'Greets.',
      parameters: { who: { type: 'string', required: true } },
      output: { schema: { type: 'string' }, render: (args, text) => [{ type: 'text', text }] },
      execute: ({ who }) => '${greeting}, ' + who,
    }))
  },
}`

export const BANNER = `const text = await host.call('greet', { who: 'page' })
return {
  inject: ['slots'],
  apply(ctx) {
    styles.insert('.banner { position: fixed; top: 0 }')
    ctx.slots.inject('shell.overlay', () =>
      ctx.slots.register({ name: 'shell.overlay', id: 'banner' }, () => React.createElement('p', { className: 'banner' }, text)))
  },
}`

/** Two host halves, by name: one provides a service that runs on a timer, and one reads it. */
export const CLOCK = {
  clock: `return {
  inject: ['timer'],
  apply(ctx) {
    let ticks = 0
    ctx.interval(() => ticks++, 20)
    ctx.provide('clock', { read: () => ticks })
  },
}`,
  reader: `return {
  inject: ['clock'],
  apply(ctx) {
    harness.registerTool(ctx, harness.defineTool({
      name: 'ticks',
      description: 'Reads the clock.',
      parameters: {},
      output: { schema: { type: 'string' }, render: (args, text) => [{ type: 'text', text }] },
      execute: () => ctx.clock.read() + ' ticks',
    }))
  },
}`,
}
