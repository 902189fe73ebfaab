import { setTimeout as sleep } from 'node:timers/promises'
import type { Call } from '@dsh-debugger/protocol'
import type { CommandLineService } from '@dsh-debugger/protocol/command-line'
import {
  experimentStatus,
  profilerTotals,
  startExperiment,
  stopExperiment,
  type Lease,
} from '@dsh-debugger/protocol/profiler'
import type { ProfileResult } from '@dsh-debugger/protocol/workflows'
import { inDebugSession } from './debug-session.ts'

const POLL_MS = 1000

/** Until Enter, Ctrl-C, or the end of the lease, which a person in the web UI can also bring about. */
async function holdLease(commandLine: CommandLineService, lease: Lease, call: Call): Promise<void> {
  const ended = new AbortController()
  const signal = AbortSignal.any([call.signal, ended.signal])
  const entered = commandLine.untilEnter(signal).then(() => ended.abort())
  try {
    while (!signal.aborted) {
      const { owner, generatedAt } = await commandLine.host().call(experimentStatus, {})
      if (owner.kind !== 'agent' || owner.leaseId !== lease.leaseId) break
      const leftMs = Math.max(0, lease.expiresAt - generatedAt)
      call.progress({ message: `Profiling, ${Math.ceil(leftMs / 1000)} s left. Press Enter to finish.` })
      await sleep(Math.min(POLL_MS, leftMs), undefined, { signal }).catch(() => {})
    }
  } finally {
    ended.abort()
    await entered
  }
}

export function profile(
  commandLine: CommandLineService,
  { hold, ttl, limit }: { hold: boolean; ttl: number; limit: number },
  call: Call,
): Promise<ProfileResult> {
  const host = commandLine.host()
  return inDebugSession(host, async (debugSessionId) => {
    const start = await host.call(startExperiment, { ttlMs: ttl, debugSessionId })
    const { lease } = start
    if (!lease || start.outcome !== 'started') return start
    if (hold) {
      commandLine.tell('The profiler is on. Reproduce the problem in DSH now.')
      await holdLease(commandLine, lease, call)
    }
    const stop = await host.call(stopExperiment, { leaseId: lease.leaseId, debugSessionId })
    if (!hold) return { start, stop }
    const totals = await host.call(profilerTotals, { limit })
    return { start, stop, totals: totals.experimentId === lease.leaseId ? totals : null }
  })
}
