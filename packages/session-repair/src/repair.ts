import { resolve } from 'node:path'
import { DebuggerError } from '@dsh-debugger/protocol'
import { previewRepair, repairSession, type RepairReport } from '@dsh-debugger/protocol/repair'
import { defineAnalysis, type AnalysisContext } from '@dsh-debugger/trajectory'
import { readRows } from './bytes/read.ts'
import { encodeLog } from './bytes/write.ts'
import { examine, problemsOf, type Examination } from './examine.ts'
import { editWithBackup } from './files/backups.ts'
import type { Edit } from './files/replace.ts'
import { assertNotInUse } from './guard.ts'
import { inspectBytes } from './inspect.ts'
import { textOf } from './json.ts'
import { isMended, type Row } from './log.ts'
import { isAppended, isStandIn } from './messages.ts'
import { undoRepair } from './undo.ts'

const MOST_CHANGES_SHOWN = 1000

const refusal = (path: string, why: string): DebuggerError =>
  new DebuggerError('repair-refused', `${path} cannot be repaired, and was left as it is. ${why}`)

const isConversation = (row: Row): boolean => isAppended(row) && !isStandIn(row)

/** Reads the new bytes as any other log: they must need no repair, and hold each message that the old ones did. */
function verified({ source, log }: Examination, target: string): Buffer {
  const bytes = encodeLog(log)
  const again = inspectBytes(bytes, target, { inHome: true })
  const left = again.faults.find(({ beyond }) => beyond !== 'repair')
  if (left) throw refusal(source.name, `The result would still be faulty. ${left.message}`)
  const kept = new Set(log.rows.map(({ line }) => line))
  const originals = readRows(source.bytes, source.name).rows.filter(
    (row) => isConversation(row) && !row.record.ignorable,
  )
  const copies = Map.groupBy(originals, ({ record }) => JSON.stringify(record))
  const cut = [...copies.values()].find((rows) => !rows.some(({ line }) => kept.has(line)))?.[0]
  if (cut || again.rows.length !== log.rows.length)
    throw refusal(
      source.name,
      cut ? `The result would lack the message on line ${cut.line}.` : 'The result does not read back whole.',
    )
  return bytes
}

function editsOf(examination: Examination): Edit[] {
  const { source, target, stray, rewrites } = examination
  const edits: Edit[] = []
  if (target && rewrites) {
    edits.push({
      path: target,
      before: target === source.name ? source.bytes : undefined,
      after: verified(examination, target),
    })
  }
  if (stray) edits.push({ path: stray.name, before: stray.bytes })
  return edits
}

async function repair(run: string, context: AnalysisContext, write = false, force = false): Promise<RepairReport> {
  const examination = await examine(resolve(await context.locate(run)), context)
  const { source, log, owner } = examination
  if (source.enclosed) throw refusal(run, 'It is an export ZIP. Unpack it, and repair the log in it.')
  const hopeless = log.faults.find(({ beyond }) => beyond === 'log')
  if (hopeless) throw refusal(source.name, `${hopeless.message} ${hopeless.fix}`)

  const sessionId = textOf(log.header.id)
  const changes = problemsOf(log, source.name, isMended)
  const report = {
    sessionId: sessionId || null,
    path: examination.target ?? source.name,
    changes: changes.slice(0, MOST_CHANGES_SHOWN),
    total: changes.length,
    lost: log.faults.flatMap(({ lost }) => lost ?? []),
    remaining: problemsOf(log, source.name, (fault) => !isMended(fault)),
  }
  const edits = editsOf(examination)
  if (!edits.length || !write)
    return { ...report, outcome: edits.length ? 'preview' : 'nothing-to-repair', backup: null }
  const guard = (): Promise<void> => assertNotInUse(context, owner, sessionId, force)
  await guard()
  return {
    ...report,
    outcome: 'repaired',
    backup: await editWithBackup((owner ?? context).home, 'repair', edits, guard),
  }
}

export const repairPreview = defineAnalysis(previewRepair, ({ run }, context) => repair(run, context))

export const sessionRepair = defineAnalysis(repairSession, ({ run, write, undo, force }, context) =>
  undo ? undoRepair(run, force, context) : repair(run, context, write, force),
)
