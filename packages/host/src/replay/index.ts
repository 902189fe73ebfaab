import { readFileSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { liveFibers, originOf, stateOf } from '@dsh-debugger/cordis-internals'
import { messageOf } from '@dsh-debugger/protocol'
import { nearestName } from '@dsh-debugger/protocol/nearest-name'
import type { Recorder } from '@dsh-debugger/protocol/profiler'
import type { ReplayOutcome } from '@dsh-debugger/protocol/replay'
import { Attribution } from '../attribution/attribution.ts'
import { resolveHome } from '@dsh-debugger/dsh-home/home'
import { Stage } from './stage.ts'

export interface ReplayOrder {
  /** Rows that were to be disabled. DSH passes over one that does not exist. */
  without: string[]
  /** Files. */
  script: string
  outcome: string
}

/** For DSH to say why its boot failed, which it does only after it has unloaded every plugin. */
const FAILING_BOOT_MS = 10_000

function hintFor(name: string, rows: string[], ctx: Context): string {
  const origins = liveFibers(ctx).map(originOf)
  const row = origins.find((origin) => origin.label === name || origin.package === name)?.row
  if (row) return `That plugin's row is ${row}.`
  const near = nearestName(name, rows)
  return near ? `Did you mean ${near}?` : 'A plugin that was removed needs no "without".'
}

/** In a host that was booted for it: replays the script, leaves the outcome, and exits. `watch` starts a profiler. */
export function replayAndExit(ctx: Context, order: ReplayOrder, watch: (recorder: Recorder) => void): void {
  const attribution = new Attribution(ctx, resolveHome(), { onError: (error) => console.error(error) })

  async function replay(): Promise<ReplayOutcome> {
    try {
      await ctx.get('loader').await()
      const rows = [...ctx.get('loader').entries()].map((entry: { options: { id: string } }) => entry.options.id)
      const unknown = order.without.find((id) => !rows.includes(id))
      if (unknown !== undefined)
        return { error: `The profile has no row ${unknown}. ${hintFor(unknown, rows, ctx)}`, isUsersMistake: true }
      watch(attribution.record)
      return { sessions: await new Stage(ctx, JSON.parse(readFileSync(order.script, 'utf8'))).run() }
    } catch (error) {
      return { error: messageOf(error) }
    }
  }

  // The pipe closes when whoever asked for the replay has gone.
  process.stdin.on('end', () => process.exit(1)).resume()
  // After this plugin has started, or the loader would wait for it as it waits for the loader.
  setImmediate(async () => {
    const outcome = await replay()
    if ('error' in outcome && stateOf(ctx.fiber) !== 'active') await sleep(FAILING_BOOT_MS)
    attribution.flush()
    writeFileSync(order.outcome, JSON.stringify(outcome))
    process.exit(0)
  })
}
