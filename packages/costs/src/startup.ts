import { hasProfile, keptStartup } from '@dsh-debugger/dsh-home/startup-file'
import { DebuggerError, messageOf, type OutputOf } from '@dsh-debugger/protocol'
import type { startupTimes } from '@dsh-debugger/protocol/costs'
import type { AnalysisContext } from '@dsh-debugger/trajectory'
import type * as v from 'valibot'

type Order = v.InferOutput<typeof startupTimes.input>

/** As it was last timed, if the profile is unchanged since. Otherwise it is timed, if the order allows. */
export async function startupOf(
  { startup: when, dsh: given }: Order,
  { home, profile: name, dsh: launched, patches = [], confined, signal, progress }: AnalysisContext,
  probe: string,
): Promise<OutputOf<typeof startupTimes>> {
  // It would let a caller of the host run a program of its choosing.
  if (confined && given !== undefined) throw new DebuggerError('not-allowed', 'dsh is for the CLI, without --endpoint.')
  if (name === undefined) return { whyNone: 'The profile of this host is not known.' }
  const kept = when === 'always' || (when !== 'never' && given !== undefined) ? undefined : keptStartup(home, name)
  if (kept) return kept
  if (!hasProfile(home, name)) return { whyNone: `There is no profile "${name}" in ${home}.` }

  const { addedPackages, compose, findInstallation, readLayer, readProfile, timeStartup } =
    await import('@dsh-debugger/dsh-home')
  const profile = await readProfile(home, name)
  const layers = await Promise.all(patches.map(readLayer))
  const untimed = async (whyNone?: string): Promise<OutputOf<typeof startupTimes>> => ({
    added: addedPackages(await compose(profile, undefined, layers)),
    whyNone,
  })
  if (when === 'never') return untimed()
  try {
    const dsh = await findInstallation(home, given ?? launched)
    progress({ message: `Timing a boot of a copy of the profile ${name}` })
    return await timeStartup(await compose(profile, dsh, layers), { dsh, probe, patches, signal, keeps: true })
  } catch (error) {
    signal.throwIfAborted()
    return untimed(messageOf(error))
  }
}
