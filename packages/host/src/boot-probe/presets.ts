/** Mounts agent presets as New Session does. From 0.2 the boot has mounted them, and this only asks how that went. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-debugger/protocol'
import type { PresetVerdict, ProbeOrder } from '@dsh-debugger/protocol/doctor'
import { dshService } from '../dsh/services.ts'

const reasonOf = (error: unknown): string => String(Object(error).reason ?? messageOf(error))

export class PresetTrial {
  /** The preset that is being mounted. What fails meanwhile is a row of it. */
  current: PresetVerdict | undefined

  async *verdicts(root: Context, { presets: which, stallMs }: ProbeOrder): AsyncIterable<PresetVerdict> {
    const presets = which === 'none' ? undefined : dshService(root, 'agentPresets')
    const inTime = <Value>(work: Promise<Value>): Promise<Value> =>
      Promise.race([work, sleep(stallMs).then(() => Promise.reject(new Error('It never finishes mounting')))])
    const listed = (await (presets && inTime(presets.list()).catch(() => []))) ?? []
    if (!presets || !listed.length) return
    for (const { id, path: file, trust, broken } of listed) {
      const preset: PresetVerdict = { type: 'preset', id, file, error: broken }
      if (!broken && presets.standingKeyFor && (which === 'all' || trust !== 'system')) {
        this.current = preset
        preset.error = await inTime(presets.standingKeyFor(id)).then(() => undefined, reasonOf)
        this.current = undefined
      }
      yield preset
    }
    const { defaultId } = presets
    if (defaultId !== undefined && !listed.some(({ id }) => id === defaultId))
      yield { type: 'preset', id: defaultId, known: listed.map(({ id }) => id) }
  }
}
