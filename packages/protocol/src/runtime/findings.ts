import * as v from 'valibot'

/**
 * Each kind, with the evidence fields that it carries. A field in brackets may be absent, and `errorMessage` is there
 * only for a caller with `content` authority.
 */
export const FINDING_KINDS = [
  /** service, [nearestService], [firstLink, firstLinkUid, firstLinkState], [rootService] */
  'waiting-for-service',
  /** errorName, [errorMessage] */
  'plugin-failed',
  /** A refused edit: file, errorName, [errorMessage]. A patch aimed at no row: missingRow, [nearestRow] */
  'patch-failed',
  /** event, count, heldBy */
  'listener-leaked',
  /** event, count */
  'duplicate-listener',
  /** event, cause (`answered` or `filtered`), skipped, [stoppedBy, stoppedByUid] */
  'listener-never-runs',
  /** event, count, errorName, [errorMessage] */
  'listener-throws',
  /** ms, [event] */
  'event-loop-stall',
  /** tool, count, [field], [errorMessage] */
  'tool-output-invalid',
  /** at, errorName, file, [errorMessage] */
  'host-crashed',
] as const
export type FindingKind = (typeof FINDING_KINDS)[number]

export const SEVERITIES = ['error', 'warning', 'info'] as const
export type Severity = (typeof SEVERITIES)[number]

export const Evidence = v.array(v.object({ field: v.string(), value: v.union([v.string(), v.number(), v.boolean()]) }))
export type Evidence = v.InferOutput<typeof Evidence>

export function evidenceOf(fields: Record<string, string | number | boolean | null | undefined>): Evidence {
  return Object.entries(fields).flatMap(([field, value]) =>
    value === undefined || value === null ? [] : { field, value },
  )
}

/** `plugin`, `row` and `package` are null where they are not known; `uid` also where the plugin is not loaded. */
export const Finding = v.object({
  kind: v.picklist(FINDING_KINDS),
  severity: v.picklist(SEVERITIES),
  plugin: v.nullable(v.string()),
  uid: v.nullable(v.number()),
  row: v.nullable(v.string()),
  package: v.nullable(v.string()),
  message: v.string(),
  fix: v.string(),
  evidence: Evidence,
})
export type Finding = v.InferOutput<typeof Finding>

export type Culprit = Pick<Finding, 'plugin' | 'uid' | 'row' | 'package'>
export const UNKNOWN_CULPRIT: Culprit = { plugin: null, uid: null, row: null, package: null }

/** Most severe first. `unwatched` is null once the profiler has run. */
export const FindingsReport = v.object({
  generatedAt: v.number(),
  findings: v.array(Finding),
  truncated: v.boolean(),
  unwatched: v.nullable(v.object({ kinds: v.array(v.picklist(FINDING_KINDS)), howToWatch: v.string() })),
})
export type FindingsReport = v.InferOutput<typeof FindingsReport>
