/**
 * `pnpm run fuzz [RUNS] [SEED]` gives a real host damaged logs, traces and arguments. It may refuse them, but not with an
 * error that it did not foresee, nor slowly, and it must live.
 */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { connectMcp, decodeFrames, recording, Stack } from '@dsh-debugger/testkit'
import { exporters } from '@dsh-debugger/trace-formats'
import { readRun } from '@dsh-debugger/trajectory'
import * as fc from 'fast-check'
import { odd, withOddBytes, withOddValues } from './mutate.ts'

const [numRuns = 300, seed = 1] = process.argv.slice(2).map(Number)
const SLOW_MS = 10_000
const READERS = ['session_show', 'session_perf', 'session_cache', 'session_diagnose', 'session_check']
/** Arguments that write, post or wait. */
const LEFT_OUT = /^(output|llmUrl|waitMs|timeoutMs)$/

const stack = new Stack()
const finds = new Map<string, string>()
const jsonLines = (records: unknown[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join('')

async function attempt(name: string, input: object, example: () => string): Promise<boolean> {
  const start = performance.now()
  const message = await stack.call(name, input).then(() => '', String)
  // The registry words an error in this way only if no handler foresaw it.
  const find = message.includes(`${name} failed:`) ? message : performance.now() - start > SLOW_MS && `${name} was slow`
  if (find && !finds.has(find)) finds.set(find, example())
  if (!stack.host.running) throw new Error(`${name} ended the host: ${example()}`)
  return message === ''
}

async function fuzzFile(kind: string, contents: fc.Arbitrary<string | Uint8Array>): Promise<void> {
  let read = 0
  for (const [index, content] of (await fc.sample(contents, { numRuns, seed })).entries()) {
    const run = join(stack.home.workspace, `fuzz-${index}.log`)
    writeFileSync(run, content)
    const example = (): string => `${kind}, case ${index}`
    for (const name of READERS) await attempt(name, { run }, example)
    if (await attempt('session_step', { run, stepIndex: 1 }, example)) read++
  }
  if (!read) throw new Error(`Every case of ${kind} was refused, so no reader was tried.`)
  console.log(`${kind}: ${numRuns} cases, of which ${read} were read`)
}

async function fuzzArguments(): Promise<void> {
  const mcp = await connectMcp(stack.endpoint, stack.token)
  const tools = (await mcp.listTools()).tools.filter(({ annotations }) => annotations?.readOnlyHint)
  for (const { name, inputSchema } of tools) {
    const keys = Object.keys(inputSchema.properties ?? {}).filter((key) => !LEFT_OUT.test(key))
    const inputs = fc.dictionary(fc.constantFrom('unknown', ...keys), odd, { maxKeys: 3 })
    for (const input of await fc.sample(inputs, { numRuns: Math.ceil(numRuns / 10), seed })) {
      await attempt(name, input, () => JSON.stringify(input).slice(0, 200))
      await mcp.callTool({ name, arguments: input })
    }
  }
  await mcp.close()
  console.log(`arguments: ${tools.length} operations, over RPC and MCP`)
}

try {
  await stack.start()
  const log = recording('fix-the-cart')
  const rows = decodeFrames(readFileSync(log)).join('').trim().split('\n')
  await fuzzFile('frames', withOddBytes(readFileSync(log)))
  await fuzzFile('log rows', withOddValues(rows.map((row): unknown => JSON.parse(row))).map(jsonLines))
  const run = await readRun(log)
  for (const { format, render } of exporters.filter((one) => ['otlp', 'agentdebugx'].includes(one.format))) {
    await fuzzFile(format, withOddValues([JSON.parse(await render(run, { content: true }))]).map(jsonLines))
  }
  await fuzzArguments()
} finally {
  await stack.stop()
}
for (const [find, example] of finds) console.error(`FOUND ${find} (${example})`)
if (finds.size) process.exitCode = 1
