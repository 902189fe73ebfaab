import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { isDebuggerError, DebuggerError } from '@dsh-debugger/protocol'
import { checkSessions, type CheckReport, type LogProblem, type PastRepair } from '@dsh-debugger/protocol/repair'
import { defineAnalysis, type AnalysisContext } from '@dsh-debugger/trajectory'
import { examine, problemsOf } from './examine.ts'
import { logsUnder, type Where } from './files/layout.ts'
import { inspectBytes } from './inspect.ts'
import { textOf } from './json.ts'
import type { Log } from './log.ts'
import { lastRepairOf } from './undo.ts'

const MOST_REPAIRS = 50

function unreadable(path: string, message: string): LogProblem {
  const fix = "See to the file's permissions or size, or move it out of the sessions folder."
  const nowhere = { sessionId: null, seq: null, line: null, plugin: null }
  return { kind: 'unreadable-file', ...nowhere, path, blocks: 'opening', repairable: false, message, fix }
}

/** Ours when no run is named. At a terminal, the run may also be another home. */
function homeToCheck(run: string | undefined, context: AnalysisContext): Where | undefined {
  if (run === undefined) return context
  const sessionsRoot = resolve(run, 'sessions')
  return !context.confined && existsSync(sessionsRoot) ? { home: resolve(run), sessionsRoot } : undefined
}

export const sessionCheck = defineAnalysis(checkSessions, async ({ run, upgrade, limit }, context) => {
  const home = homeToCheck(run, context)
  const paths = home ? await logsUnder(home.sessionsRoot) : [resolve(await context.locate(run ?? ''))]
  const report: CheckReport = { checked: 0, problems: [], total: 0, truncated: false, notes: [] }
  function add(problems: LogProblem[]): void {
    report.checked++
    report.total += problems.length
    for (const problem of problems.slice(0, limit - report.problems.length)) report.problems.push(problem)
  }
  function addLog(log: Log, path: string, repairable: boolean): void {
    const problems = problemsOf(log, path, ({ harmless }) => !harmless)
    add(
      repairable
        ? problems
        : problems.map((problem) => ({
            ...problem,
            repairable,
            fix: `Unpack the ZIP and repair that file. ${problem.fix}`,
          })),
    )
    const notes = [...log.notes, ...log.faults.filter(({ harmless }) => harmless).map(({ message }) => message)]
    if (!home) report.notes.push(...notes)
  }

  const repaired: PastRepair[] = []
  const rootEncodings = new Map<string, boolean>()
  for (const [done, path] of paths.entries()) {
    if (context.signal.aborted) throw new DebuggerError('interrupted', 'The check was stopped.')
    if (home) context.progress({ message: 'Checking sessions', done, total: paths.length })
    try {
      const { source, log } = await examine(path, home ?? context, upgrade, rootEncodings)
      addLog(log, source.name, !source.enclosed)
      const last = await lastRepairOf(path, home ?? context)
      if (last)
        repaired.push({ sessionId: textOf(log.header.id) || null, path, time: last.record.time, backup: last.dir })
      for (const { bytes, name } of source.enclosed ?? []) addLog(inspectBytes(bytes, name, { upgrade }), name, false)
    } catch (error) {
      if (!home || !isDebuggerError(error)) throw error
      add([unreadable(path, error.message)])
    }
  }
  if (home && !paths.length) report.notes.push(`There are no sessions under ${home.sessionsRoot}.`)
  if (home && existsSync(join(home.sessionsRoot, '.segments/sessions.sqlite'))) {
    report.notes.push(
      'This home also keeps sessions in SQLite, which was not checked. The log files may be out of date.',
    )
  }
  if (repaired.length) report.repaired = repaired.sort((a, b) => b.time.localeCompare(a.time)).slice(0, MOST_REPAIRS)
  return { ...report, truncated: report.total > report.problems.length }
})
