import type { ReadWarning } from '@dsh-debugger/protocol/sessions'
import type { Run } from '@dsh-debugger/trajectory'

/** A file, parsed. */
export interface Trace {
  /** The file's name without its extension, for a run that has no id. */
  stem: string
  folderName: string
  /** The one JSON document, its items, or a value for each line that is not blank. A bad line is undefined. */
  records: unknown[]
  warn(kind: ReadWarning['kind'], message: string): void
  /** What lies in or under the file's own folder. Anything else, or anything unreadable, is not there. */
  beside: {
    names(folder: string): Promise<string[]>
    records(path: string): Promise<unknown[]>
  }
}

/** One format that runs can be read from. */
export interface Importer {
  format: string
  /** What people call it. */
  label: string
  detect(records: unknown[]): boolean
  read(trace: Trace): Run[] | Promise<Run[]>
}
