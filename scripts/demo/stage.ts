import {
  bash,
  BILL_JUMPS,
  DELEGATES,
  FIX_THE_CART,
  OUTGROWS_THE_CONTEXT,
  recordWith,
  SUBAGENT_TURN,
  pluginRow,
  PROVIDER_REFUSES,
  recordSession,
  Stack,
  type RecordedSession,
} from '@dsh-debugger/testkit'
import { plantDamagedCopy } from './damaged.ts'

const FAULTY_PLUGINS = ['weather-report', 'team-notes', 'step-logger', 'usage-meter']

export function createDemoStack(): Stack {
  return new Stack({ plugins: FAULTY_PLUGINS.map((id) => pluginRow(id)) })
}

export interface DemoRuns {
  cart: RecordedSession
  /** Recorded with a plugin that breaks the cache. */
  costly: RecordedSession
}

/** Boots the host and has it record the demo's runs. */
export async function stageDemo(stack: Stack): Promise<DemoRuns> {
  const { host, model } = await stack.start()
  model.fallback = {
    text: 'I am the scripted demo model, and this is all that I say. The Debug tab shows this turn.',
    deltaMs: 40,
  }
  model.script('List the files.', [{ calls: [bash('ls')] }, { text: 'A README, the cart and its check.' }])
  model.script(SUBAGENT_TURN.prompt, SUBAGENT_TURN.replies)
  for (const turns of [PROVIDER_REFUSES, OUTGROWS_THE_CONTEXT, DELEGATES]) await recordSession(host, model, turns)
  const costly = await recordWith(stack, 'step-counter', BILL_JUMPS)
  const cart = await recordSession(host, model, FIX_THE_CART)
  plantDamagedCopy(cart)
  return { cart, costly }
}
