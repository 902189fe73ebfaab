/** Plugins that are each heavy in one way, and ten that are heavy in none. Each is a file, since code is told by its file. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const PRELUDE = `
const prose = (sentences) => 'Look the record up by its number, and give its owner and its state. '.repeat(sentences)
const tool = (name, description, text = 'Done.', work = () => {}) => ({
  name,
  description,
  parameters: { type: 'object', properties: { query: { type: 'string', description: 'What to look for.' } } },
  output: { schema: { type: 'string' }, render: (_args, value) => [{ type: 'text', text: value }] },
  execute: async () => (work(), text),
})
const message = (source, text) => ({ id: crypto.randomUUID(), role: 'user', source, content: [{ type: 'text', text }] })
const sourceIn = ({ header }, plugin) => (header.version < 4 ? { kind: 'plugin', plugin } : { kind: 'plugin:' + plugin })
const every = (ctx, ms, work) => ctx.effect(() => { const timer = setInterval(work, ms); return () => clearInterval(timer) })
`

const plugin = (inject: string[], apply: string, atImport = '') =>
  `${PRELUDE}${atImport}\nexport const inject = ${JSON.stringify(inject)}\nexport async function apply(ctx) {\n${apply}\n}\n`

const innocent = (at: number) =>
  plugin(
    ['tools', 'systemPrompt'],
    `ctx.tools.register(tool('small_${at}', prose(1)))
    ctx.systemPrompt.section({ name: 'small-${at}', order: 5, text: 'Plugin ${at} is here.' })
    ctx.on('agent/pre-step', (_step, next) => next())
    every(ctx, 200, () => {})
    await new Promise((resolve) => setTimeout(resolve, 10))`,
  )

export const INNOCENTS = Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`innocent-${at}`, innocent(at)]))

export const SPENDERS = {
  toolbox: plugin(['tools'], `for (let at = 0; at < 31; at++) ctx.tools.register(tool('box_' + at, prose(12)))`),
  clock: plugin(
    ['systemPrompt'],
    `ctx.systemPrompt.section({ name: 'clock', order: 1, text: () => 'It is ' + Date.now() })`,
  ),
  dumper: plugin(['tools'], `ctx.tools.register(tool('dump', 'Dumps the records.', prose(150)))`),
  reminder: plugin(
    [],
    `ctx.on('agent/pre-step', async ({ agent }, next) => {
      const decision = await next()
      return { ...decision, messages: [...decision.messages, message(sourceIn(agent.session, 'a-hint'), prose(20))] }
    })`,
  ),
  asker: plugin(
    ['llm', 'tools', 'agentDefaultModel'],
    `const ask = async () => {
      const request = { ...ctx.agentDefaultModel.currentSelection(), messages: [message({ kind: 'user' }, prose(100))] }
      for await (const _chunk of ctx.llm.stream(request));
    }
    ctx.tools.register({ ...tool('ask_twice', 'Asks.'), execute: async () => (await ask(), await ask(), 'Asked.') })`,
  ),
  skillful: plugin(
    ['skills'],
    `for (let at = 0; at < 5; at++) ctx.skills.register({ name: 'skill-' + at, description: prose(4), source: 'runtime', content: 'None.' })`,
  ),
  linter: plugin(
    [],
    `ctx.on('tools/post-execute', async (_call, result, next) => ({ ...(await next()), content: [...result.content, { type: 'text', text: prose(5) }] }))`,
  ),
  spinner: plugin(
    ['tools'],
    `function crunch() { for (const until = Date.now() + 15; Date.now() < until; ) JSON.parse(JSON.stringify(prose(50).split(' '))) }
    ctx.tools.register(tool('spin', 'Spins.', 'On.', () => every(ctx, 50, crunch)))`,
  ),
  hoarder: plugin(
    ['tools'],
    `const kept = []
    function hoard() { if (kept.length < 2000) kept.push(Array.from({ length: 60_000 }, (_, at) => at + 0.5)) }
    ctx.tools.register(tool('hoard', 'Hoards.', 'On.', () => every(ctx, 50, hoard)))`,
  ),
  blocker: plugin(
    [],
    `function compactIndex() { for (const until = Date.now() + 1500; Date.now() < until; ); }
    ctx.on('agent/status', ({ status }) => void (status === 'idle' && setTimeout(compactIndex, 50)))`,
  ),
}

export const waiter = (ms: number) =>
  plugin([], `await new Promise((resolve) => setTimeout(resolve, ${ms}))\nctx.provide('ledger', {})`)
export const slowImport = (ms: number) =>
  plugin([], '', `for (const until = Date.now() + ${ms}; Date.now() < until; );`)
/** Its child does its work once `waiter` has started. */
export const lateChild = (ms: number) =>
  plugin([], `ctx.inject(['ledger'], () => { for (const until = Date.now() + ${ms}; Date.now() < until; ); })`)
export const NEEDS_LEDGER = plugin(['ledger'], '')

/** Writes them, and returns their rows. */
export function rowsFor(root: string, sources: Record<string, string>) {
  mkdirSync(join(root, 'spenders'), { recursive: true })
  return Object.entries(sources).map(([id, source]) => {
    const name = join(root, 'spenders', `${id}.mjs`)
    writeFileSync(name, source)
    return { id, name }
  })
}

const MCP_SERVER = `
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  const tools = [{ name: 'find', description: 'Finds a ticket.', inputSchema: { type: 'object' } }]
  const hello = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'x', version: '1' } }
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: method === 'initialize' ? hello : { tools } }))
})`

/** A row that the user adds, and that runs a package of DSH's. */
export const MCP_ROW = {
  id: 'tickets',
  name: '@deepseek-ai/dsh-mcp-client',
  config: { serverName: 'desk', transport: 'stdio', command: process.execPath, args: ['-e', MCP_SERVER] },
}
