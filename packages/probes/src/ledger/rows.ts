export type Status =
  | 'hypothesizing'
  | 'instrumenting'
  | 'awaiting_reproduction'
  | 'analyzing'
  | 'fixing'
  | 'awaiting_direction'
  | 'awaiting_verification'
  | 'cleaning_up'
  | 'resolved'
  | 'aborted'

/** The columns that the stages read, by table name without `debug_`. */
export interface Rows {
  sessions: {
    session_id: string
    workspace: string
    status: Status
    symptom: string
    reproduction_steps: string
    collector_session_id: string | null
    collector_config_path: string | null
    updated_at: string
  }
  collectors: {
    collector_session_id: string
    config_path: string
    remote: number
    ingest_token_hash: string
    admin_token_hash: string
    /** What earlier snapshots have accounted for. */
    seen_events: number
    seen_rejections: number
  }
  rounds: {
    round: number
    status: 'planning' | 'authorized' | 'awaiting_reproduction' | 'analyzing' | 'closed'
    snapshot_id: number | null
    outcome: 'evidence_sufficient' | 'inconclusive' | 'aborted' | null
  }
  hypotheses: {
    hypothesis_id: string
    round: number
    theory: string
    failure_mode: string
    expected_signal: string
    disproof_condition: string
    classification: string
    reasoning: string | null
    evidence_sequences: string
  }
  probes: {
    probe_id: string
    marker_session_id: string
    file_path: string
    marker: string
    file_created: number
    /** `not found`: it was nowhere in the workspace when it was to be removed. */
    status: 'active' | 'removed' | 'not found'
    /** Null until a block written by hand has been seen. */
    block_hash: string | null
  }
  probe_rounds: { probe_id: string; round: number; event_label: string; plan: string; file_hash: string | null }
  originals: { file_path: string; content: string }
  evidence: {
    snapshot_id: number
    sequence: number
    hypothesis_ids: string
    event_kind: string
    label: string
    summary: string | null
  }
  snapshots: { snapshot_id: number; event_count: number; complete: number; rejected_events: number }
  decisions: { stage: string; decision: string }
  validations: { kind: string; result: string }
  cleanup: { action: string; result: string; details: string | null }
}
