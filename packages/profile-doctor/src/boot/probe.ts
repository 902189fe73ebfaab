import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bootTrial, readText, type Boot, type BootOptions, type TrialHome } from '@dsh-debugger/dsh-home'
import { PROBE_READY, PROBE_VARIABLE, type ProbeEvent, type ProbeOrder } from '@dsh-debugger/protocol/doctor'

/** Beyond `timeoutMs`, for a boot that keeps moving and never ends. */
const MAX_BOOT_MS = 120_000

export interface ProbeOptions extends Pick<BootOptions, 'dsh' | 'signal'> {
  /** The file of the probe. */
  probe: string
  /** How long the boot may stand still. */
  timeoutMs: number
}

export interface Probed extends Boot {
  /** With the paths of the user's home, not the copy's. */
  events: ProbeEvent[]
  isReady: boolean
}

export interface Visit {
  /** Ids of rows to disable. */
  without?: string[]
  /** Runs while the host is up, if it comes up. It keeps its own time limit, `useMs`. */
  use?(url: string | undefined): Promise<void>
  useMs?: number
}

/** Boots a trial copy of `home` with the probe in it. */
export async function probeTrial(
  trial: TrialHome,
  home: string,
  options: ProbeOptions,
  visit: Visit = {},
): Promise<Probed> {
  const { dsh, probe, timeoutMs, signal } = options
  const order: ProbeOrder = { journal: join(trial.root, 'probe.jsonl'), stallMs: timeoutMs }
  await rm(order.journal, { force: true })
  let using: Promise<void> | undefined
  const boot = await bootTrial(trial, {
    dsh,
    signal,
    rows: (visit.without ?? []).map((id) => ({ id, disabled: true })),
    cwd: process.cwd(),
    env: {
      [PROBE_VARIABLE]: JSON.stringify(order),
      NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import=${pathToFileURL(probe).href}`,
    },
    timeoutMs: timeoutMs + MAX_BOOT_MS + (visit.useMs ?? 0),
    onOutput(output, stop) {
      if (using || !output.includes(PROBE_READY)) return
      using = Promise.resolve(visit.use?.(/dsh web: (http:\S+)/.exec(output)?.[1]))
      void using.then(stop, stop)
    },
  })
  await using
  const journal = readText(order.journal).replaceAll(JSON.stringify(trial.dir).slice(1, -1), () =>
    JSON.stringify(home).slice(1, -1),
  )
  // The last piece is empty, or was cut short.
  const events = journal
    .split('\n')
    .slice(0, -1)
    .map((line): ProbeEvent => JSON.parse(line))
  return { ...boot, output: boot.output.replaceAll(trial.dir, home), events, isReady: using !== undefined }
}
