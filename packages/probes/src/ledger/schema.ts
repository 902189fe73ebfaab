export const LEDGER_VERSION = 1

const OF_SESSION = 'session_id TEXT NOT NULL REFERENCES debug_sessions'
const NOW = "TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ'))"

/** The stages refuse first, with a better reason. These hold for any other writer. */
const frozen = (table: string, action: string): string => {
  const row = action === 'INSERT' ? 'NEW' : 'OLD'
  return `CREATE TRIGGER IF NOT EXISTS ${table}_${action} BEFORE ${action} ON ${table}
    WHEN (SELECT status FROM debug_rounds WHERE session_id = ${row}.session_id AND round = ${row}.round) = 'closed'
    BEGIN SELECT RAISE(ABORT, 'A closed round cannot change.'); END;`
}
const FROZEN = ['debug_rounds', 'debug_hypotheses', 'debug_probe_rounds'].flatMap((table) =>
  ['INSERT', 'UPDATE', 'DELETE'].map((action) => frozen(table, action)),
)

/** Guards change no row, so a ledger that lacks one gains it within its version. */
export const GUARDS = `
${FROZEN.join('\n')}
CREATE TRIGGER IF NOT EXISTS debug_rounds_breadth BEFORE UPDATE OF status ON debug_rounds
  WHEN NEW.status = 'authorized' AND 2 > (SELECT count(DISTINCT failure_mode) FROM debug_hypotheses
    WHERE session_id = NEW.session_id AND round = NEW.round AND active
      AND trim(expected_signal) != '' AND trim(disproof_condition) != '' AND trim(probe_plan) != '')
  BEGIN SELECT RAISE(ABORT, 'A round needs two falsifiable hypotheses with different failure modes.'); END;
CREATE TRIGGER IF NOT EXISTS debug_rounds_evidence BEFORE UPDATE OF status ON debug_rounds
  WHEN NEW.status = 'closed' AND NEW.outcome IS NOT 'aborted' AND NOT (
    EXISTS (SELECT 1 FROM debug_validations WHERE validation_id = NEW.reproduction_validation_id AND result = 'reproduced')
    AND EXISTS (SELECT 1 FROM debug_snapshots WHERE snapshot_id = NEW.snapshot_id AND complete))
  BEGIN SELECT RAISE(ABORT, 'A round closes on a reproduction and a complete snapshot.'); END;`

export const SCHEMA = `
CREATE TABLE debug_meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO debug_meta VALUES ('schema_version', '${LEDGER_VERSION}');
CREATE TABLE debug_sessions (session_id TEXT PRIMARY KEY, workspace TEXT NOT NULL, collector_session_id TEXT,
  status TEXT NOT NULL, symptom TEXT NOT NULL, expected_behavior TEXT, actual_behavior TEXT,
  reproduction_steps TEXT NOT NULL, affected_subsystem TEXT, collector_config_path TEXT, collector_pid INTEGER,
  created_at ${NOW}, updated_at ${NOW});
CREATE TABLE debug_collectors (${OF_SESSION}, collector_session_id TEXT PRIMARY KEY, config_path TEXT NOT NULL,
  remote INTEGER NOT NULL, ingest_token_hash TEXT NOT NULL, admin_token_hash TEXT NOT NULL,
  seen_events INTEGER NOT NULL DEFAULT 0, seen_rejections INTEGER NOT NULL DEFAULT 0);
CREATE TABLE debug_rounds (${OF_SESSION}, round INTEGER NOT NULL, status TEXT NOT NULL,
  reproduction_validation_id INTEGER, snapshot_id INTEGER, outcome TEXT, opened_at ${NOW}, closed_at TEXT,
  PRIMARY KEY (session_id, round));
CREATE TABLE debug_hypotheses (${OF_SESSION}, hypothesis_id TEXT NOT NULL, round INTEGER NOT NULL, theory TEXT NOT NULL,
  failure_mode TEXT NOT NULL, confidence TEXT NOT NULL, static_support TEXT, expected_signal TEXT NOT NULL,
  disproof_condition TEXT NOT NULL, probe_plan TEXT NOT NULL, active INTEGER NOT NULL DEFAULT 1, static_exclusion TEXT,
  supersedes_round INTEGER, classification TEXT NOT NULL DEFAULT 'unclassified', reasoning TEXT,
  evidence_sequences TEXT NOT NULL DEFAULT '[]', PRIMARY KEY (session_id, round, hypothesis_id));
CREATE TABLE debug_probes (${OF_SESSION}, probe_id TEXT NOT NULL, marker_session_id TEXT NOT NULL,
  file_path TEXT NOT NULL, location TEXT, collected_fields TEXT NOT NULL, marker TEXT PRIMARY KEY,
  file_created INTEGER NOT NULL, status TEXT NOT NULL, block_hash TEXT);
CREATE TABLE debug_probe_rounds (${OF_SESSION}, probe_id TEXT NOT NULL, round INTEGER NOT NULL,
  hypothesis_ids TEXT NOT NULL, event_label TEXT NOT NULL, estimated_max_events INTEGER NOT NULL,
  observer_effect TEXT NOT NULL, plan TEXT NOT NULL, file_hash TEXT, UNIQUE (session_id, event_label));
CREATE TABLE debug_originals (${OF_SESSION}, file_path TEXT NOT NULL, content TEXT NOT NULL);
CREATE TABLE debug_evidence (${OF_SESSION}, snapshot_id INTEGER NOT NULL, collector_session_id TEXT NOT NULL,
  sequence INTEGER NOT NULL, hypothesis_ids TEXT NOT NULL, event_kind TEXT NOT NULL, label TEXT NOT NULL, location TEXT,
  received_timestamp TEXT NOT NULL, summary TEXT, PRIMARY KEY (session_id, snapshot_id, sequence));
CREATE TABLE debug_snapshots (${OF_SESSION}, snapshot_id INTEGER PRIMARY KEY, collector_session_id TEXT NOT NULL,
  min_sequence INTEGER, max_sequence INTEGER, event_count INTEGER NOT NULL, complete INTEGER NOT NULL,
  rejected_events INTEGER NOT NULL, storage_failures INTEGER NOT NULL, created_at ${NOW});
CREATE TABLE debug_decisions (${OF_SESSION}, decision_id INTEGER PRIMARY KEY, stage TEXT NOT NULL,
  decision TEXT NOT NULL, evidence_sequences TEXT, rationale TEXT, answered_via TEXT, created_at ${NOW});
CREATE TABLE debug_validations (${OF_SESSION}, validation_id INTEGER PRIMARY KEY, kind TEXT NOT NULL,
  command_or_steps TEXT, result TEXT NOT NULL, details TEXT, answered_via TEXT, created_at ${NOW});
CREATE TABLE debug_cleanup (${OF_SESSION}, cleanup_id INTEGER PRIMARY KEY, action TEXT NOT NULL, result TEXT NOT NULL,
  details TEXT, created_at ${NOW});`
