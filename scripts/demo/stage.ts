import {
  FIX_THE_CART,
  pluginRow,
  PROVIDER_REFUSES,
  recordSession,
  Stack,
  type RecordedSession,
} from '@dsh-debugger/testkit'

const FAULTY_PLUGINS = ['weather-report', 'team-notes', 'step-logger']

export function createDemoStack(): Stack {
  return new Stack({ plugins: FAULTY_PLUGINS.map((id) => pluginRow(id)) })
}

/** Boots the host and has it record the demo's runs. Returns the one to look at first. */
export async function stageDemo(stack: Stack): Promise<RecordedSession> {
  const { host, model } = await stack.start()
  model.fallback = {
    text: 'I am the scripted demo model, and this is all that I say. The Debug tab shows this turn.',
    deltaMs: 40,
  }
  await recordSession(host, model, PROVIDER_REFUSES)
  return recordSession(host, model, FIX_THE_CART)
}
