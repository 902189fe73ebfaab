/** Leaves out every text that is not known to be a name. A field that is added later is content until it is listed. */
import { createHash } from 'node:crypto'
import type { Diagnosis, RunFinding } from '@dsh-debugger/protocol/diagnosis'
import type { RunEvent } from '@dsh-debugger/session-log'
import type { Run, Trajectory } from '@dsh-debugger/trajectory'
import { copyRun } from '@dsh-debugger/trajectory/masking'
import { withReports, type Report } from '../export/reports.ts'

const IDS = /^(?:id|sessionId|parentSession|callId|parentCallId)$/
const WORDS =
  /^(?:kind|type|role|source|status|reason|finish|outcome|code|errorCode|origin|format|wire|agentPreset|provider|reasoningEffort|defaults|currency|name|tool|plugin|package|row|owner|part|cause|alsoCauses|subject|detector|mode|blame|fields|toolUpdates)$/
/** No sentence and no path. */
const NAME = /^(?:@[\w.-]+\/)?[\w.:#+|-]{0,128}$/
const SLASHED = /^(?:model|event)$/
/** Their keys can be content too. */
const DROPPED = /^(?:parameters|signed|value|cwd|stop|howToWatch)$/

function isName(key: string, text: string): boolean {
  if (IDS.test(key)) return true
  return SLASHED.test(key) ? /^\w[\w.:@/-]{0,128}$/.test(text) : WORDS.test(key) && NAME.test(text)
}

/** Equal texts get the same number, so a repeated call and a changed prompt can still be seen. */
function stripper(): <Value>(value: Value) => Value {
  const numbers = new Map<string, number>()
  function standIn(text: string): string {
    const key = text.length > 1000 ? createHash('sha256').update(text).digest('hex') : text
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1)
    return `[left out #${numbers.get(key)}, ${text.length} characters]`
  }
  function strip(value: unknown, key: string): unknown {
    if (typeof value === 'string') {
      if (!value || isName(key, value)) return value
      return key === 'arguments' ? JSON.stringify({ arguments: standIn(value) }) : standIn(value)
    }
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) return value.map((item) => strip(item, key))
    const kept = Object.entries(value).filter(
      ([name, inner]) => !DROPPED.test(name) || (key === 'tools' && name !== 'parameters' && inner),
    )
    const stripped = Object.fromEntries(kept.map(([name, inner]) => [name, strip(inner, name)]))
    return key === 'warnings' ? { ...stripped, message: `The source has a fault: ${stripped.kind}.` } : stripped
  }
  return <Value>(value: Value) => strip(value, '') as Value
}

/** A shell's exit code is only in its result's text. */
function withExitCodes({ events, calls }: Trajectory): RunEvent[] {
  return events.flatMap((event): RunEvent[] => {
    if (event.kind === 'title') return []
    return [
      event.kind === 'tool-result' ? { ...event, exitCode: calls.answeredBy(event.seq)?.row.result?.exitCode } : event,
    ]
  })
}

/** A finding's own words quote the run, so what its detector looks for stands in their place. */
function inGeneralWords(diagnosis: Diagnosis, descriptions: Map<string, string>): Diagnosis {
  const reword = (finding: RunFinding): RunFinding => ({
    ...finding,
    summary: descriptions.get(finding.detector) ?? finding.mode,
    evidence: finding.evidence.map((citation) => ({ ...citation, text: '[left out]' })),
    suggestion: '[left out]',
    instruction: null,
  })
  const rootCause = diagnosis.rootCause && reword(diagnosis.rootCause)
  const summary = rootCause
    ? `It went wrong at step ${rootCause.stepIndex}: ${rootCause.summary}`
    : 'No root cause was found. That does not show that the task succeeded.'
  return { ...diagnosis, summary, rootCause, findings: diagnosis.findings.map(reword) }
}

/** A copy with no content. Its figures and findings are those of the real run. */
export function structureOf(original: Run, report: Report, descriptions: Map<string, string>): Run {
  const strip = stripper()
  return withReports(copyRun(original, strip, withExitCodes), original, (real) => {
    const { diagnosis, ...figures } = strip(report(real))
    return { ...figures, diagnosis: diagnosis && inGeneralWords(diagnosis, descriptions) }
  })
}
