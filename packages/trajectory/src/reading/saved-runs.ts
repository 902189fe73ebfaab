import { stat } from 'node:fs/promises'
import type { Progress } from '@dsh-debugger/protocol'
import { findChildLogs, openLog, readLog, type ChildLog, type LogSource } from '@dsh-debugger/session-log'
import { Trajectory } from '../fold/trajectory.ts'
import type { Run } from '../run.ts'
import { withFamily } from './subagents.ts'

type OnProgress = (progress: Progress) => void

const MAX_KEPT = 4
const QUICK_BYTES = 1 << 20

/** A run without its subagents, and the way to their logs. */
export interface SavedRun {
  run: Run
  childLogs(): Promise<ChildLog[]>
}

function fold({ name, bytes }: LogSource, progress?: OnProgress): Run {
  const onProgress =
    progress && bytes.length > QUICK_BYTES
      ? (done: number): void => progress({ message: 'Reading', done, total: bytes.length })
      : undefined
  const { sink, ...state } = readLog(bytes, (header) => new Trajectory(header), { name, onProgress })
  return { format: 'dsh', trajectory: sink, ...state }
}

export async function readChild(log: ChildLog): Promise<Run> {
  return fold(await log.open())
}

async function readSaved(path: string, progress?: OnProgress): Promise<SavedRun> {
  const source = await openLog(path)
  const run = fold(source, progress)
  const { enclosed } = source
  return { run, childLogs: () => findChildLogs({ name: path, enclosed }, run.header.id) }
}

/** Reads a log file or an export ZIP, with the subagents whose logs lie with it. */
export async function readRun(path: string): Promise<Run> {
  const { run, childLogs } = await readSaved(path)
  return withFamily(run, { logs: once(childLogs), read: readChild })
}

export function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined
  return () => (made ??= make())
}

/** Keeps the last few runs for as long as their files are unchanged, since a view asks about one repeatedly. */
export class SavedRuns {
  readonly #kept = new Map<string, { revision: string; saved: Promise<SavedRun> }>()

  async read(path: string, progress?: OnProgress): Promise<SavedRun> {
    const file = await stat(path).catch(() => undefined)
    const revision = [file?.ino, file?.size, file?.ctimeMs].join(' ')
    const known = this.#kept.get(path)
    const kept = known?.revision === revision ? known : { revision, saved: readSaved(path, progress) }
    this.#kept.delete(path)
    this.#kept.set(path, kept)
    for (const oldest of [...this.#kept.keys()].slice(0, -MAX_KEPT)) this.#kept.delete(oldest)
    return kept.saved
  }
}
