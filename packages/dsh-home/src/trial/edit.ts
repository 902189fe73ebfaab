import { readFile, rm, writeFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import type { Composition } from '../composition/compose.ts'
import { encodeVerbatim } from '../composition/verbatim.ts'
import { manifestOf } from '../profile.ts'
import type { TrialHome } from './trial-home.ts'

/** Replaces the copy of one of the home's files, or with no text removes it. It never writes through a link. */
export async function replaceCopy(trial: TrialHome, home: string, file: string, text?: string): Promise<void> {
  const copy = join(trial.dir, relative(home, file))
  await rm(copy, { force: true })
  if (text !== undefined) await writeFile(copy, encodeVerbatim(text))
}

export async function dropBundles(trial: TrialHome, { profile }: Composition, names: string[]): Promise<void> {
  if (!names.length) return
  const file = manifestOf(profile)
  const manifest: { dsh: { profile: { bundles: string[] } } } = JSON.parse(await readFile(file, 'utf8'))
  manifest.dsh.profile.bundles = manifest.dsh.profile.bundles.filter((name) => !names.includes(name))
  await replaceCopy(trial, profile.home, file, JSON.stringify(manifest))
}
