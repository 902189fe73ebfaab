import { DebuggerError, isDebuggerError } from '@dsh-debugger/protocol'
import { locateLog, type LocateOptions, type LogSource } from '@dsh-debugger/session-log'
import type { Run } from '../run.ts'

/** Reads what is no DSH log. */
export interface OtherFormats {
  /** The names of files that stand for the folder that they are in. */
  folderFiles: string[]
  /** Every run in the file, with its subagents. Throws for a file that it does not know. */
  read(source: LogSource): Promise<Run[]>
}

/** `FILE#N` is the run at position N of a file, unless a file has that very name. */
export async function locateRun(name: string, options: LocateOptions): Promise<{ path: string; position?: number }> {
  try {
    return { path: await locateLog(name, options) }
  } catch (error) {
    const [, file, position] = /^(.+)#(\d{1,9})$/s.exec(name) ?? []
    if (!file || !isDebuggerError(error)) throw error
    return { path: await locateLog(file, options), position: Number(position) }
  }
}

export function pick<Item>(runs: Item[], path: string, position?: number): Item {
  const picked = runs[position ?? (runs.length === 1 ? 0 : -1)]
  if (picked) return picked
  const range = runs.length === 1 ? 'one run, #0' : `${runs.length} runs, #0 to #${runs.length - 1}`
  throw new DebuggerError(
    position === undefined ? 'invalid-arguments' : 'run-not-found',
    `${path} holds ${range}. Name one as FILE#N; the command \`runs FILE\` lists them.`,
  )
}
