import type { HostRelease } from '@dsh-debugger/protocol/replay'
import { pluginNotes, senderOf, type Run, type Step } from '@dsh-debugger/trajectory'
import * as v from 'valibot'

const Packages = v.object({ packages: v.array(v.object({ name: v.string(), version: v.optional(v.string()) })) })
export const AGENT_LOOP = '@deepseek-ai/dsh-agent-loop'

/** A log shows its format alone. The version is known where the list of packages that went with a request was noted. */
export function releaseOf(run: Run, step: Step): HostRelease {
  const listed = pluginNotes(run)?.packagesAt(step.row)
  const version = v.is(Packages, listed) ? listed.packages.find(({ name }) => name === AGENT_LOOP)?.version : undefined
  return { version: version ?? null, ...senderOf(run, step) }
}

export function isAnother(a: HostRelease, b: HostRelease): boolean {
  return a.format !== b.format || (a.version !== null && b.version !== null && a.version !== b.version)
}
