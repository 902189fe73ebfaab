import { defineDetector } from '../detector.ts'

export const failedCompaction = defineDetector({
  id: 'failed-compaction',
  mode: 'system.llm_limit',
  description: 'The host could not summarise the history.',
  *detect({ run, steps }) {
    const { rows } = run.trajectory
    const lastGood = rows.findLast((row) => row.kind === 'compaction' && row.status === 'ok')?.seq ?? -1
    let stepIndex = 0
    for (const row of rows) {
      if (row.kind === 'step') stepIndex = row.stepIndex
      if (row.kind !== 'compaction' || row.status !== 'error' || stepIndex >= steps.length) continue
      yield {
        at: { stepIndex, seq: row.seq },
        blame: 'environment',
        summary: `Compaction failed: ${row.errorMessage}`,
        evidence: [{ seq: row.seq, stepIndex, text: row.errorMessage ?? '' }],
        recovered: lastGood > row.seq,
        wastedSteps: [],
        wastedTokens: row.inputTokens ?? null,
        suggestion:
          'Run /compact again once that cause is gone, or fork from an earlier step. Until then the history only grows.',
      }
    }
  },
  prove({ fork, steps }) {
    const done = fork.run.trajectory.rows.find(
      (row) => row.kind === 'compaction' && row.status === 'ok' && !row.inherited,
    )
    const stepIndex = (steps.findLast(({ row }) => row.seq < (done?.seq ?? 0)) ?? steps[0])?.row.stepIndex ?? 0
    return done
      ? { works: [{ seq: done.seq, stepIndex, text: 'The history was summarised.' }] }
      : { missing: 'no compaction was made' }
  },
})
