import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { connectMcp, type Stack } from '@dsh-debugger/testkit'
import { exporters } from '@dsh-debugger/trace-formats'
import * as fc from 'fast-check'
import { progressOf } from '../vitals.ts'
import { found, SLOW_MS, tally, type Sampling } from './finds.ts'
import { odd } from './mutate.ts'

type Outcome = { ok: true } | { ok: false; error: { code: string; message: string } }

/** Wall time, so it allows for a busy machine. */
const HUNG_MS = 240_000
const READERS = [
  'session_show',
  'session_perf',
  'session_cache',
  'session_diagnose',
  'session_check',
  'session_repair_preview',
]
/** The codes of an error that nothing foresaw, in the host's thread and in its worker. */
const UNFORESEEN = ['tool-failed', 'command-failed', 'unavailable']
/** Arguments that write, post or wait. */
const LEFT_OUT = /^(output|llmUrl|waitMs|timeoutMs)$/

async function attempt(stack: Stack, name: string, input: object, example: () => string): Promise<boolean> {
  const { cpuMs } = await progressOf(stack)
  const call = stack.host.client.callDebugger<Outcome>(name, input).catch(String)
  const outcome = await Promise.race([call, sleep(HUNG_MS, 'it hung', { ref: false })])
  if (typeof outcome === 'string') throw new Error(`${name} got no answer: ${outcome} (${example()})`)
  const usedMs = (await progressOf(stack)).cpuMs - cpuMs
  if (usedMs > SLOW_MS) found(`${name} took ${Math.round(usedMs / 1000)} s of CPU`, example)
  if (!outcome.ok && UNFORESEEN.includes(outcome.error.code)) found(`${name}: ${outcome.error.message}`, example)
  return outcome.ok
}

function keep(file: string): string {
  const copy = join(mkdtempSync(join(tmpdir(), 'dsh-debugger-find-')), 'case')
  copyFileSync(file, copy)
  return copy
}

/** Gives each case to every reader and to one exporter, and compares it with the case before. */
export async function fuzzFile(
  stack: Stack,
  kind: string,
  contents: fc.Arbitrary<string | Uint8Array>,
  sampling: Sampling,
): Promise<void> {
  let accepted = 0
  let before: string | undefined
  const cases = await fc.sample(contents, sampling)
  // Sampling can outlast the host's keep-alive, and the closed connection must be noticed before it is used again.
  await sleep(100)
  for (const [index, content] of cases.entries()) {
    const run = join(stack.home.workspace, `${kind} ${index}`)
    writeFileSync(run, content)
    const ask = (name: string, input: object): Promise<boolean> =>
      attempt(stack, name, input, () => `${kind}, kept as ${keep(run)}`)
    if (await ask('session_runs', { file: run })) accepted++
    for (const name of READERS) await ask(name, { run })
    await ask('session_step', { run, stepIndex: index % 2 })
    const { format } = exporters[index % exporters.length] ?? {}
    await ask('session_export', { run, format, content: true, redact: index % 5 === 0 })
    await ask('session_diff', { base: before ?? run, head: run })
    if (before) rmSync(before)
    before = run
  }
  tally(kind, accepted, sampling.numRuns)
}

export async function fuzzArguments(stack: Stack, sampling: Sampling): Promise<void> {
  const mcp = await connectMcp(stack.endpoint, stack.token)
  const tools = (await mcp.listTools()).tools.filter(
    ({ annotations, name }) => name !== 'debugger_read_more' && annotations?.readOnlyHint,
  )
  let accepted = 0
  for (const { name, inputSchema } of tools) {
    const keys = Object.keys(inputSchema.properties ?? {}).filter((key) => !LEFT_OUT.test(key))
    const inputs = fc.dictionary(fc.constantFrom('unknown', ...keys), odd, { maxKeys: 3 })
    for (const input of await fc.sample(inputs, sampling)) {
      if (await attempt(stack, name, input, () => JSON.stringify(input).slice(0, 200))) accepted++
      await mcp.callTool({ name, arguments: input })
    }
  }
  await mcp.close()
  tally(`arguments of ${tools.length} operations, over RPC and MCP`, accepted, tools.length * sampling.numRuns)
}
