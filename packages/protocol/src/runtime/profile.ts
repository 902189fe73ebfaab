import type { Origin } from './shapes.ts'

export interface SkippedPlugin {
  package: string
  /** Null for a whole bundle. */
  row: string | null
  /** What it asks of the host, or else why it could not be read. */
  cause: { requires: string; hostVersion: string } | { error: unknown }
  fix: string
}

/** What only the host can say of the profile that it runs. */
export interface RunningProfile {
  /** Returns the test of whether a row is just as the host ships it. It holds for the profile as it is now. */
  stockRows(): (row: Pick<Origin, 'row' | 'package'>) => boolean
  /** Whether a stock row's failure to import may come from a package that the user installed. */
  pointsAtUser(error: unknown): boolean
  skipped(): SkippedPlugin[]
  /** The ids that the user's patches are aimed at, where the loader is not told of them. */
  patchedIds(): string[]
  /** An edit of a patch file was not applied. */
  onEditRefused(listener: (file: string, error: unknown) => void): void
}
