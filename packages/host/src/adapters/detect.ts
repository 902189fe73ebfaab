/** The one place that looks at which DSH this is. */
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '../dsh/agents.ts'
import { dshService } from '../dsh/services.ts'
import { eventArrays } from './0.1.0/index.ts'
import { handles } from './0.1.5/index.ts'
import { toolHistories } from './0.2/index.ts'
import type { HostAdapter } from './adapter.ts'

/** The newest first. */
const ADAPTERS: [HostAdapter, ...HostAdapter[]] = [toolHistories, handles, eventArrays]

export interface Detection {
  adapter: HostAdapter
  /** False where it is only the nearest. */
  fits: boolean
  /** An empty session of this host. Undefined where none could be made. */
  sample: Session | undefined
}

const detections = new WeakMap<Context, Detection>()

function sampleOf(ctx: Context): Session | undefined {
  try {
    return dshService(ctx, 'sessions')?.prepare('dsh-debugger-sample')
  } catch {
    return undefined
  }
}

/** Of equals the newest wins, since a host that we do not know is most likely a later one. */
export function nearestAdapter(sample: Session | undefined): Detection {
  const share = ({ marks }: HostAdapter): number =>
    marks.filter((holds) => sample && holds(sample)).length / marks.length
  const adapter = ADAPTERS.reduce((best, next) => (share(next) > share(best) ? next : best))
  return { adapter, fits: share(adapter) === 1, sample }
}

/** To be called once the host has its sessions, or has finished its boot without. */
export function detect(ctx: Context): Detection {
  const detection = detections.get(ctx.root) ?? nearestAdapter(sampleOf(ctx))
  if (detection.sample) detections.set(ctx.root, detection)
  return detection
}

export const adapterOf = (ctx: Context): HostAdapter => detect(ctx).adapter
