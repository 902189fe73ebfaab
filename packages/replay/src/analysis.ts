import { DebuggerError } from '@dsh-debugger/protocol'
import { replayRun } from '@dsh-debugger/protocol/replay'
import { defineAnalysis, type Analysis } from '@dsh-debugger/trajectory'
import { replay } from './replay.ts'

/** `driver` is the file of the plugin that drives the trial host. */
export function replayAnalysis(driver: string): Analysis {
  return defineAnalysis(replayRun, async ({ run, patch, dsh, ...input }, context) => {
    const { home, profile, confined, signal } = context
    // Either would let a caller of the host run code of its choosing.
    if (confined && (patch !== undefined || dsh !== undefined))
      throw new DebuggerError('not-allowed', 'patch and dsh are for the CLI, without --endpoint.')
    if (profile === undefined)
      throw new DebuggerError('unavailable', 'The profile of this host is not known. Use the CLI.')
    if (await context.locateFolder(run))
      throw new DebuggerError('run-not-found', `${run} is a folder, and replay takes one run. Call it for each.`)
    context.progress({ message: `Replaying on a copy of the profile ${profile}` })
    return replay(await context.locate(run), {
      ...input,
      home,
      profile,
      driver,
      dsh: dsh ?? context.dsh,
      patches: patch === undefined ? [] : [patch],
      launchPatches: context.patches,
      signal,
    })
  })
}
