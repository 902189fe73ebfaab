/** Findings that are a state of the running host, and so are not among its noted faults. It leaves them for the CLI. */
import { rmSync } from 'node:fs'
import { sourceOf } from '@dsh-debugger/cordis-internals'
import { savePrivateSync } from '@dsh-debugger/protocol/files'
import { Finding } from '@dsh-debugger/protocol/runtime'
import { sidecarFile } from '@dsh-debugger/protocol/sidecar-files'
import * as v from 'valibot'

const MAX_FINDINGS = 300
/** What no trial boot shows, and what it shows with no stack or line. */
const KEPT = new Set<Finding['kind']>([
  'event-never-sent',
  'listener-leaked',
  'duplicate-listener',
  'tool-output-invalid',
  'plugin-failed',
  'waiting-for-service',
])

const isNoted = ({ evidence }: Finding): boolean => evidence.some(({ field }) => field === 'at')

const Standing = v.object({
  version: v.literal(1),
  at: v.number(),
  dsh: v.optional(v.string()),
  node: v.string(),
  findings: v.array(Finding),
})
export type Standing = v.InferOutput<typeof Standing>

export const standingFile = (home: string, profile: string): string =>
  sidecarFile(home, 'faults', profile, 'standing.json')

export function readStanding(file: string): Standing | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), Standing), sourceOf(file).trim())
  return read.success ? read.output : undefined
}

export function saveStanding(file: string, dsh: string | undefined, all: Finding[]): void {
  const findings = all.filter((finding) => KEPT.has(finding.kind) && !isNoted(finding)).slice(0, MAX_FINDINGS)
  const standing: Standing = { version: 1, at: Date.now(), dsh, node: process.versions.node, findings }
  if (findings.length) savePrivateSync(file, JSON.stringify(standing))
  else rmSync(file, { force: true })
}
