/**
 * `pnpm run fuzz [RUNS] [SEED] [KIND]` gives a real host damaged logs, traces and arguments, and a collector damaged
 * requests. They may refuse them, but not with an error that they did not foresee, nor slowly, and they must live.
 */
import { readFileSync } from 'node:fs'
import { decodeFrames, DELEGATES, recording, recordSession, Stack, SUBAGENT_TURN, RELEASE } from '@dsh-debugger/testkit'
import { exporters } from '@dsh-debugger/trace-formats'
import { readRun } from '@dsh-debugger/trajectory'
import { mib, progressOf, WATCHED } from '../vitals.ts'
import { fuzzCollector } from './collector.ts'
import { found } from './finds.ts'
import { fuzzArguments, fuzzFile } from './host.ts'
import { jsonLines, withFlood, withOddBytes, withOddValues } from './mutate.ts'
import { SAMPLES } from './samples.ts'

const [runs = '200', seed = '1', only = ''] = process.argv.slice(2)
const times = (share: number) => ({ numRuns: Math.ceil(Number(runs) * share), seed: Number(seed) })
const MOST_BYTES = 2 ** 31

const stack = new Stack(WATCHED)

const rowsOf = (file: string): unknown[] =>
  decodeFrames(readFileSync(file))
    .join('')
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row))

/** Each kind of input, by name. */
async function targets(): Promise<Map<string, () => Promise<void>>> {
  stack.model.script(SUBAGENT_TURN.prompt, SUBAGENT_TURN.replies)
  const { sessionId, file } = await recordSession(stack.host, stack.model, DELEGATES)
  const zip = await stack.host.fetch(`/api/session.export?sessionId=${sessionId}&includeDescendants=true`)
  const binaries = { frames: readFileSync(recording('fix-the-cart')), zip: await zip.bytes() }

  const samples = { ...SAMPLES }
  for (const name of ['fix-the-cart', 'outgrows-the-context', 'provider-refuses']) {
    for (const format of [0, RELEASE.format])
      samples[`log rows of ${name}, format ${format}`] = rowsOf(recording(name, format))
  }
  const run = await readRun(file)
  for (const { format, render } of exporters.filter((one) => ['otlp', 'agentdebugx'].includes(one.format)))
    samples[format] = [JSON.parse(await render(run, { content: true }))]

  const all = new Map<string, () => Promise<void>>()
  const add = (kind: string, contents: Parameters<typeof fuzzFile>[2], share = 1): unknown =>
    all.set(kind, () => fuzzFile(stack, kind, contents, times(share)))
  for (const [kind, bytes] of Object.entries(binaries)) add(kind, withOddBytes(bytes))
  for (const [kind, records] of Object.entries(samples)) add(kind, withOddValues(records).map(jsonLines))
  for (const [kind, records] of Object.entries(samples))
    add(`flood of ${kind}`, withFlood(records).map(jsonLines), 0.02)
  all.set('arguments', () => fuzzArguments(stack, times(0.1)))
  return all.set('collector', () => fuzzCollector(stack.home.root, times(10)))
}

try {
  await stack.start()
  for (const [kind, fuzz] of await targets()) {
    if (!new RegExp(only).test(kind)) continue
    await fuzz()
    if ((await progressOf(stack)).peakBytes > MOST_BYTES) found(`the host took over ${mib(MOST_BYTES)}`, () => kind)
  }
  console.log(`The host took at most ${mib((await progressOf(stack)).peakBytes)}.`)
} catch (error) {
  if (stack.host?.running === false) console.error(`The host has exited:\n${stack.host.output.slice(-4000)}`)
  throw error
} finally {
  await stack.stop()
}
