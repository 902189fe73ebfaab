import type { Diagnosis, RunFinding } from '@dsh-debugger/protocol/diagnosis'

/** A report as AgentDebugX stores one. Its event ids are those of `export --format agentdebugx`. */
export function toAgentDebugX(diagnosis: Diagnosis): Record<string, unknown> {
  const { sessionId, asOfSeq, rootCause, summary, recordedOutcome, deepError } = diagnosis
  const traceId = `dsh_${sessionId}`
  const reportId = `${traceId}_report_${asOfSeq}`
  const eventOf = ({ sourceIndex }: RunFinding): string => `${traceId}_evt_${sourceIndex}`
  const findings =
    diagnosis.mode === 'deep' && diagnosis.deep?.cause
      ? [diagnosis.deep.cause, ...diagnosis.findings]
      : diagnosis.findings
  const report = {
    report_id: reportId,
    trace_id: traceId,
    generated_at: new Date().toISOString(),
    root_cause_event_id: rootCause && eventOf(rootCause),
    root_cause_agent: rootCause && 'agent',
    root_cause_step_index: rootCause?.stepIndex ?? null,
    findings: findings.map((finding, index) => {
      const { mode, detector, stepIndex, evidence, suggestion, recovered, wasted, plugin } = finding
      const [family, name] = mode.split('.')
      return {
        finding_id: `${reportId}_${index}`,
        failure_mode: {
          mode_id: mode,
          name,
          family,
          description: finding.summary,
          signals: [detector],
          suggestion_templates: [],
          source: 'dsh-debugger',
        },
        event_id: eventOf(finding),
        agent_name: 'agent',
        step_index: stepIndex,
        evidence: evidence.map(({ text }) => text),
        suggestion,
        metadata: { recovered, wasted, plugin },
      }
    }),
    summary,
    suggestions: [
      ...new Set(
        [rootCause, ...findings].flatMap((finding) => (finding && !finding.recovered ? finding.suggestion : [])),
      ),
    ],
    audit: [],
    metadata: { mode: diagnosis.mode, recorded_outcome: recordedOutcome, deep_error: deepError },
  }
  // Its reader refuses half a surrogate pair.
  return JSON.parse(
    JSON.stringify(report, (_key, value: unknown) => (typeof value === 'string' ? value.toWellFormed() : value)),
  )
}
