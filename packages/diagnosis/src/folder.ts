import { readdir } from 'node:fs/promises'
import { resolve } from 'node:path'
import { DebuggerError, isDebuggerError, messageOf } from '@dsh-debugger/protocol'
import type { BatchDiagnosis } from '@dsh-debugger/protocol/diagnosis'
import type { AnalysisContext } from '@dsh-debugger/trajectory'
import { summarizeBatch, type Diagnosed } from './batch.ts'
import type { Detector } from './detector.ts'
import { diagnose } from './diagnose.ts'

const MAX_DEPTH = 8
const MAX_ENTRIES = 100_000
const MAX_NOTES = 5
const MAY_HOLD_RUNS = /\.(jsonl?|zstd|zip)$/i

/** Session folders and trace files, in order. It follows no link. */
async function* sourcesIn(
  folder: string,
  context: AnalysisContext,
  budget: { left: number },
  depth = 0,
): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => [])
  if ((budget.left -= entries.length) < 0)
    throw new DebuggerError('limit-exceeded', `The folder has more than ${MAX_ENTRIES} entries. Name a smaller one.`)
  // In a DSH home, our own folder holds reports and backups, which would count a run twice.
  const isHome = resolve(folder) === resolve(context.home) || entries.some(({ name }) => name === 'sessions')
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name))) {
    const path = resolve(folder, entry.name)
    if (entry.isFile() && MAY_HOLD_RUNS.test(entry.name)) yield path
    if (!entry.isDirectory() || /^(\.|node_modules$)/.test(entry.name)) continue
    if (isHome && entry.name === 'dsh-debugger') continue
    if (await context.locate(path).catch(() => undefined)) yield path
    else if (depth < MAX_DEPTH && (await context.locateFolder(path))) yield* sourcesIn(path, context, budget, depth + 1)
  }
}

/** One that cannot be read is counted, and does not fail the rest. */
export async function diagnoseMany(
  sources: string[],
  context: AnalysisContext,
  limit: number,
  detectors?: Detector[],
): Promise<BatchDiagnosis> {
  const all: Diagnosed[] = []
  const failures: string[] = []
  const foreign: string[] = []
  for (const [done, source] of sources.entries()) {
    context.progress({ message: 'Diagnosing', done, total: sources.length })
    try {
      const count = await context.countRuns(source)
      for (let position = 0; position < count && !context.signal.aborted; position++) {
        const run = count > 1 ? `${source}#${position}` : source
        all.push({ run, diagnosis: diagnose(await context.open(run), { detectors }) })
      }
    } catch (error) {
      if (isDebuggerError(error) && error.code === 'run-unknown-format') foreign.push(source)
      else failures.push(messageOf(error))
    }
    context.signal.throwIfAborted()
  }
  const notes = failures.slice(0, MAX_NOTES)
  if (foreign.length)
    notes.push(`Files in no known format: ${foreign.length}, such as ${foreign[0]}. "detectors" lists the formats.`)
  return summarizeBatch(all, failures.length + foreign.length, notes, limit)
}

export async function diagnoseFolder(
  folder: string,
  context: AnalysisContext,
  limit: number,
  detectors?: Detector[],
): Promise<BatchDiagnosis> {
  const sources: string[] = []
  for await (const source of sourcesIn(folder, context, { left: MAX_ENTRIES })) sources.push(source)
  if (!sources.length)
    throw new DebuggerError('run-not-found', `${folder} is a folder with no session log or trace in it.`)
  return diagnoseMany(sources, context, limit, detectors)
}
