import { basename, dirname, resolve } from 'node:path'
import { DebuggerError } from '@dsh-debugger/protocol'
import { previewRepair, repairSession, type RepairReport } from '@dsh-debugger/protocol/repair'
import { newestLogIn } from '@dsh-debugger/session-log'
import { isAppended, isStandIn, readRows, textOf, type Row } from '@dsh-debugger/session-log/loading'
import { isZstd } from '@dsh-debugger/session-log/raw'
import { defineAnalysis, type AnalysisContext } from '@dsh-debugger/trajectory'
import { encodeLog } from './write.ts'
import { examine, problemsOf, type Examination } from './examine.ts'
import { editWithBackup } from './files/backups.ts'
import { formatInName, homeOf } from './files/layout.ts'
import type { Edit } from './files/replace.ts'
import { whileNotInUse } from './guard.ts'
import { inspectBytes } from './inspect.ts'
import { isMended } from './log.ts'
import { undecodableRecord } from './undecodable.ts'
import { undoRepair } from './undo.ts'
import { findUsersDsh } from './users-dsh.ts'

const MOST_CHANGES_SHOWN = 1000

const refusal = (path: string, why: string): DebuggerError =>
  new DebuggerError('repair-refused', `${path} cannot be repaired, and was left as it is. ${why}`)

const isConversation = (row: Row): boolean => isAppended(row) && !isStandIn(row)

/** Reads the new bytes as any other log: they must need no repair, and hold each message that the old ones did. */
function verified({ source, log }: Examination, target: string): Buffer {
  const misread = undecodableRecord(source.bytes, isZstd(source.bytes))
  if (misread)
    throw refusal(
      source.name,
      `A ${misread} record holds bytes that are not UTF-8, as when an editor has saved it in GBK. Convert it to UTF-8 first.`,
    )
  const bytes = encodeLog(log)
  const again = inspectBytes(bytes, target, { loader: log.loader, inHome: !log.isFixture })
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

interface Request {
  run: string
  write?: boolean
  force?: boolean
  preset?: string
  dsh?: string
}

async function repair(
  { run, write, force, preset, dsh: given }: Request,
  context: AnalysisContext,
): Promise<RepairReport> {
  const path = resolve(await context.locate(run))
  const dsh = await findUsersDsh(context, (homeOf(path, context) ?? context).home, given)
  const examination = await examine(path, context, { dsh, preset })
  const { source, log, owner } = examination
  const newest = owner && !owner.flat && dsh.loader.format > 0 && (await newestLogIn(dirname(path)))
  if (newest && formatInName(newest) > formatInName(path))
    throw refusal(path, `DSH has migrated it, and now reads only ${basename(newest)}. Name the session by its id.`)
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
    notes: [...dsh.notes, ...log.doubts],
  }
  const edits = editsOf(examination)
  const undecided = report.remaining.find(({ choices }) => choices)
  if (write && undecided && !edits.length)
    throw new DebuggerError(
      'repair-refused',
      `${undecided.message} Add --preset NAME to move the session onto one of them.`,
    )
  if (!edits.length || !write)
    return { ...report, outcome: edits.length ? 'preview' : 'nothing-to-repair', backup: null }
  const backup = await whileNotInUse(context, { path, sessionId, owner }, { force, dsh: given }, async (check) => {
    // A log that is migrated gets a new checkpoint anyway, and until then the old one gives the session list its title.
    const hasMoved = log.version === log.loader.format && log.rows.some(({ id, seq }) => id !== seq)
    if (owner && hasMoved) await (await import('@dsh-debugger/dsh-home')).forgetCheckpoint(owner.home, sessionId)
    return editWithBackup((owner ?? context).home, 'repair', edits, check)
  })
  return { ...report, outcome: 'repaired', backup }
}

export const repairPreview = defineAnalysis(previewRepair, repair)

export const sessionRepair = defineAnalysis(repairSession, (input, context) =>
  input.undo ? undoRepair(input, context) : repair(input, context),
)
