import type { MaskingJob } from '@dsh-debugger/protocol'
import type { Trajectory } from '../fold/trajectory.ts'
import { descendantsOf, type Run } from '../run.ts'
import { maskerAt, RunSecrets, type Places } from './runs.ts'

const learnt = new WeakMap<Trajectory, RunSecrets>()

/**
 * Masks an answer with all that its runs show to be secret. It was worked out on the real runs, where two keys still
 * differ, so masking changes no finding and no figure.
 */
export async function maskAnswer(
  { value, runs: names }: MaskingJob,
  places: Places,
  open: (name: string) => Promise<Run>,
): Promise<unknown> {
  const masker = maskerAt(places, [])
  const seen = new Set<string | undefined>()
  for (const name of names) {
    // What cannot be opened cannot have been quoted.
    const run = seen.has(name) ? undefined : await open(name).catch(() => undefined)
    if (!run) continue
    if (!seen.has(run.header.cwd)) masker.learnFrom(maskerAt(places, [run]))
    seen.add(run.header.cwd)
    for (const { header, trajectory } of [run, ...descendantsOf(run)]) {
      seen.add(header.id)
      const secrets = learnt.get(trajectory) ?? new RunSecrets()
      learnt.set(trajectory, secrets)
      masker.learnFrom(secrets.catchUp(trajectory).masker)
    }
  }
  return masker.answer(value)
}
