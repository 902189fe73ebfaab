import { compose, findInstallation, readLayer, readProfile } from '@dsh-debugger/dsh-home'
import type { CredentialPlaces } from '@dsh-debugger/dsh-home/credentials'
import type { PluginReport } from '@dsh-debugger/protocol/report'
import type { FindingsReport } from '@dsh-debugger/protocol/runtime'
import { fromHost } from './sources/index.ts'
import { Subjects } from './subjects.ts'
import { writeReport } from './write-report.ts'

/** The running host. */
export interface ReportOptions {
  places: CredentialPlaces
  profile: string
  /** The path of its program, and the files of its `--patch`. */
  dsh?: string
  patches?: string[]
}

export async function liveReport(options: ReportOptions, live: FindingsReport, plugin?: string): Promise<PluginReport> {
  const { places, profile, dsh, patches = [] } = options
  const composition = await compose(
    await readProfile(places.home, profile),
    await findInstallation(places.home, dsh).catch(() => undefined),
    await Promise.all(patches.map(readLayer)),
  )
  const subjects = new Subjects(composition)
  return writeReport({ composition, subjects, gathered: fromHost(composition, subjects, live), plugin, places })
}
