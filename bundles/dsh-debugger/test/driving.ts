import { randomUUID } from 'node:crypto'
import { createSession, waitFor, WebHost, type Reply, type Stack } from '@dsh-debugger/testkit'
import { json } from './support.ts'

/** What the time-travel tests do to a stack's sessions. */
export function driving(stack: Stack) {
  const rows = async (run: string, kind: string) =>
    (await stack.call('session_show', { run })).rows.filter((row) => row.kind === kind)

  async function prompt(sessionId: string, replies: Reply[], text = `Task ${randomUUID()}`) {
    stack.model.script(text, replies)
    await stack.host.client.prompt(sessionId, text)
    return text
  }

  return {
    rows,
    prompt,
    cli: async (...args: unknown[]) => json(await stack.home.cli(args.map(String))),
    paused: async (sessionId: string) => (await stack.call('breakpoint_list', { sessionId, waitMs: 20_000 })).paused[0],
    /** Resolves to why the turn ended. */
    ended: (sessionId: string, turn = 1) =>
      waitFor(`turn ${turn} to end`, async () => (await rows(sessionId, 'turn'))[turn - 1]?.reason, 20_000),
    lastMessages: (sessionId: string) => stack.model.stepsOf(sessionId).at(-1).body.messages,
    listed: () => stack.host.client.list(),
    async startWith(breakpoint: object, replies: Reply[]) {
      const sessionId = await createSession(stack.host)
      await stack.call('breakpoint_set', { sessionId, ...breakpoint })
      return { sessionId, text: await prompt(sessionId, replies) }
    },
    async restart(whileDown = async () => {}) {
      await stack.host.stop()
      await whileDown()
      stack.host = await WebHost.boot(stack.home, stack.model.url)
    },
    async unload() {
      await stack.patch({ id: 'dsh-debugger', disabled: true })
      await waitFor('the unload', () => stack.call('debugger_status').then(() => false, Boolean))
    },
    /** Applies a new config to the running host. */
    async configure(config: object, mcp: object = {}) {
      await this.unload()
      const on = { enabled: true }
      const served = { ...on, port: stack.mcpPort, tokenFile: stack.tokenFile, sessions: on, interventions: on }
      await stack.patch({ id: 'dsh-debugger', config: { ...config, mcp: { ...served, ...mcp } } })
      await waitFor('the reload', () => fetch(stack.endpoint).catch(() => false))
    },
  }
}
