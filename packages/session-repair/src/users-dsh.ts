import { findInstallation, type Installation } from '@dsh-debugger/dsh-home/installation'
import { DebuggerError, isDebuggerError } from '@dsh-debugger/protocol'
import { loaderOf, NEWEST_LOADER, type Loader } from '@dsh-debugger/session-log/loading'
import type { AnalysisContext } from '@dsh-debugger/trajectory'

/** The DSH that a log is judged by. */
export interface UsersDsh {
  loader: Loader
  /** False if the newest known release stands in for it. */
  isFound: boolean
  /** What a report must say about how sure it is. */
  notes: string[]
  /** Undefined where they cannot be known. */
  presetsIn(home: string): Promise<string[] | undefined>
}

function describe(version: string | undefined, whyNot: string, presetsIn: UsersDsh['presetsIn']): UsersDsh {
  const loader = version === undefined ? undefined : loaderOf(version)
  if (!loader) {
    const note = `${whyNot}, so logs are judged by DSH ${NEWEST_LOADER.release}, the newest release that this debugger knows. Yours may differ; --dsh PATH names it.`
    return { loader: { ...NEWEST_LOADER, isNewer: true }, isFound: false, notes: [note], presetsIn }
  }
  const { release, takenFrom } = loader
  const notes = takenFrom
    ? [`This debugger was not run on DSH ${release}. Its rules are taken from those of ${takenFrom}, and may differ.`]
    : []
  return { loader, isFound: true, notes, presetsIn }
}

/** What reads a profile is loaded only for a log that is in a home. */
async function presetsOf(home: string, installation: Installation): Promise<string[] | undefined> {
  const { listPresets } = await import('@dsh-debugger/dsh-home')
  return listPresets(home, installation).catch(() => undefined)
}

/** It would let a caller of the host run a program of its choosing. */
export function assertMayName(dsh: string | undefined, { confined }: AnalysisContext): void {
  if (confined && dsh !== undefined) throw new DebuggerError('not-allowed', 'dsh is for the CLI, without --endpoint.')
}

/** Inside a host, that host. Otherwise the given one, or the one that `home` is used with. */
export async function findUsersDsh(context: AnalysisContext, home: string, given?: string): Promise<UsersDsh> {
  assertMayName(given, context)
  if (context.confined) {
    return describe(context.host?.version, 'This DSH does not tell its version', async () => context.host?.presets)
  }
  const path = given ?? context.dsh
  const installation = await findInstallation(home, path).catch((error: unknown) => {
    if (path !== undefined || !isDebuggerError(error)) throw error
  })
  if (!installation) return describe(undefined, 'No DSH was found', async () => undefined)
  const presets = new Map<string, Promise<string[] | undefined>>()
  return describe(installation.version, `${installation.command.at(-1)} does not tell its version`, (owner) => {
    const listed = presets.get(owner) ?? presetsOf(owner, installation)
    presets.set(owner, listed)
    return listed
  })
}
