import { pluginRow } from './paths.ts'
import { recordSession, type RecordedSession, type ScriptedTurn } from './sessions.ts'
import type { Stack } from './stack.ts'
import { waitFor } from './wait.ts'

/** Adds these of testkit's plugins to a running host for as long as `work` takes. */
export async function withPlugins<Value>(stack: Stack, ids: string[], work: () => Promise<Value>): Promise<Value> {
  const countLoaded = async (): Promise<number> => {
    const { plugins } = await stack.call<{ plugins: { row: string; state: string }[] }>('cordis_list_plugins', {
      limit: 10_000,
    })
    return ids.filter((id) => plugins.some(({ row, state }) => row === id && state === 'active')).length
  }
  await stack.patch({ insert: ids.map((id) => pluginRow(id)) })
  try {
    await waitFor(`${ids.join(', ')} to load`, async () => (await countLoaded()) === ids.length)
    return await work()
  } finally {
    await stack.patch()
    await waitFor(`${ids.join(', ')} to go`, async () => (await countLoaded()) === 0)
  }
}

export function recordWith(stack: Stack, plugin: string, turns: ScriptedTurn[]): Promise<RecordedSession> {
  return withPlugins(stack, [plugin], () => recordSession(stack.host, stack.model, turns))
}
