import { dirname, join, resolve } from 'node:path'
import { DebuggerError } from '@dsh-debugger/protocol'
import type { RepairReport } from '@dsh-debugger/protocol/repair'
import type { AnalysisContext } from '@dsh-debugger/trajectory'
import { readRows } from './bytes/read.ts'
import { countMessages } from './examine.ts'
import { backupsOf, editWithBackup, matches, readCopy, saveRecord, type Backup } from './files/backups.ts'
import { homeOf, type Where } from './files/layout.ts'
import { readIfThere, type Edit } from './files/replace.ts'
import { assertNotInUse } from './guard.ts'
import { textOf } from './json.ts'

const isUndoable = ({ record }: Backup): boolean => record.action === 'repair' && !record.undone

/** The newest repair of a log that still stands. A record that cannot be read is for an undo to report. */
export async function lastRepairOf(path: string, where: Where): Promise<Backup | undefined> {
  try {
    for await (const backup of backupsOf((homeOf(path, where) ?? where).home, path))
      if (isUndoable(backup)) return backup
  } catch {}
  return undefined
}

/** The edits that take a repair back, and what they would take with them. */
async function planUndo({ dir, record }: Backup, folder: string): Promise<{ edits: Edit[]; lost: string[] }> {
  const edits: Edit[] = []
  const lost: string[] = []
  for (const { name, before, after } of record.files.toReversed()) {
    const path = join(folder, name)
    const now = await readIfThere(path)
    if (matches(now, before)) continue
    edits.push({ path, before: now, after: await readCopy(dir, name, before) })
    if (!now || matches(now, after)) continue
    const repaired = now.subarray(0, after?.bytes ?? 0)
    const added = countMessages({ name, bytes: now }) - countMessages({ name, bytes: repaired })
    if (!matches(repaired, after)) lost.push(`the changes made to ${name} since the repair.`)
    else if (added) lost.push(`${added} messages added since the repair.`)
  }
  return { edits, lost }
}

export async function undoRepair(run: string, force: boolean, context: AnalysisContext): Promise<RepairReport> {
  const path = await context.locate(run).then(resolve, (error: unknown) => {
    // A stray file that was moved aside is no longer there to be found.
    const gone = resolve(context.confined ? context.sessionsRoot : '.', run)
    const owner = homeOf(gone, context)
    if (owner?.flat && (!context.confined || owner.sessionsRoot === context.sessionsRoot)) return gone
    throw error
  })
  const owner = homeOf(path, context)
  const { home } = owner ?? context
  for await (const backup of backupsOf(home, path)) {
    if (!isUndoable(backup)) continue
    const { edits, lost } = await planUndo(backup, dirname(path))
    if (!edits.length) continue
    if (lost.length && !force) {
      throw new DebuggerError(
        'repair-refused',
        `Undoing would take out ${lost.join(' And ')} Add --force to do so; the log as it is now is then kept as a backup.`,
      )
    }
    const sessionId = textOf(readRows((await readIfThere(path)) ?? Buffer.alloc(0), path).header?.id)
    const guard = (): Promise<void> => assertNotInUse(context, owner, sessionId, force)
    await guard()
    const copy = await editWithBackup(home, 'undo', edits, guard)
    await saveRecord({ ...backup, record: { ...backup.record, undone: true } })
    return {
      sessionId: sessionId || null,
      path,
      outcome: 'restored',
      changes: [],
      total: 0,
      lost,
      remaining: [],
      backup: copy,
    }
  }
  throw new DebuggerError('repair-refused', `${path} has no repair to undo.`)
}
