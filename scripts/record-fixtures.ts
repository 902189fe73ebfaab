/** Has the release in DSH_RELEASE record the logs that tests read, or those named. Only the paths of this machine are changed. */
import { readFileSync, writeFileSync } from 'node:fs'
import {
  decodeFrames,
  encodeFrames,
  FIX_THE_CART,
  OUTGROWS_THE_CONTEXT,
  PROVIDER_REFUSES,
  recording,
  recordSession,
  REPO_ROOT,
  runTurn,
  savedLog,
  Stack,
} from '@dsh-debugger/testkit'

const stack = new Stack()

const asked = process.argv.slice(2)

function keep(name: string, file: string): void {
  if (asked.length && !asked.includes(name)) return
  const frames = decodeFrames(readFileSync(file))
  const portable = frames.map((text) => text.replaceAll(stack.home.root, '/demo').replaceAll(REPO_ROOT, '/checkout'))
  writeFileSync(recording(name, stack.home.release.format), encodeFrames(portable))
}

try {
  const { host, model } = await stack.start()
  const cart = await recordSession(host, model, FIX_THE_CART)
  keep('fix-the-cart', cart.file)
  keep('provider-refuses', (await recordSession(host, model, PROVIDER_REFUSES)).file)
  keep('outgrows-the-context', (await recordSession(host, model, OUTGROWS_THE_CONTEXT)).file)

  const fork = await host.client.fork(cart.sessionId)
  await runTurn(host, model, fork, { prompt: 'Thanks.', replies: [{ text: 'You are welcome.' }] })
  keep('fork', await savedLog(host, fork))
} finally {
  await stack.stop()
}
