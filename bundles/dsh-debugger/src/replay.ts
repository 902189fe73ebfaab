import { resolveHome } from '@dsh-debugger/host'
import type { ReplayReport } from '@dsh-debugger/protocol/replay'
import { replay as replayWith, type ReplayOptions } from '@dsh-debugger/replay'
import { DRIVER } from './driver-path.ts'

/** Replays a log file on a throwaway copy of a profile, in the user's DSH home unless given another. */
export function replay(
  log: string,
  options: Omit<ReplayOptions, 'home' | 'driver'> & { home?: string },
): Promise<ReplayReport> {
  return replayWith(log, { ...options, home: resolveHome(options.home), driver: DRIVER })
}
