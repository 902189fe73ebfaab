import { DebuggerError } from '@dsh-debugger/protocol'
import { parseHeader, RecordReader, type StoredLog } from '@dsh-debugger/session-log'
import { Trajectory } from '../fold/trajectory.ts'
import type { Run } from '../run.ts'

const MAX_KEPT = 32

/** `incarnation` changes when the host loads the session anew, and `from` is then 0. */
export interface Slice {
  incarnation: number
  header: unknown
  from: number
  events: readonly unknown[]
  isLast: boolean
}

export interface SliceRequest {
  sessionId: string
  incarnation?: number
  from: number
}

/** Undefined for a session that the host does not have in memory. */
export type FetchSlice = (request: SliceRequest) => Promise<Slice | undefined>

interface Fold {
  incarnation: number
  trajectory: Trajectory
  reader: RecordReader
  eventsRead: number
}

function begin({ incarnation, header: stored }: Slice): Fold {
  const header = parseHeader(stored)
  if (!header) throw new DebuggerError('run-unknown-format', "This host's sessions have a header of an unknown shape.")
  const trajectory = new Trajectory(header)
  return { incarnation, trajectory, reader: new RecordReader(header, trajectory), eventsRead: 0 }
}

/** Folds a live session only when asked about it, and then only what is new, so an idle debugger costs a run nothing. */
export class LiveRuns {
  readonly #folds = new Map<string, Fold>()
  readonly #fetch: FetchSlice

  constructor(fetch: FetchSlice) {
    this.#fetch = fetch
  }

  async has(sessionId: string): Promise<boolean> {
    return (await this.#fetch({ sessionId, from: 0 })) !== undefined
  }

  async stored(sessionId: string): Promise<StoredLog | undefined> {
    const records: unknown[] = []
    for (let slice: Slice | undefined; ;) {
      slice = await this.#fetch({ sessionId, incarnation: slice?.incarnation, from: records.length })
      if (!slice) return undefined
      records.splice(slice.from, Infinity, ...slice.events)
      if (slice.isLast) return { header: slice.header, records }
    }
  }

  async catchUp(sessionId: string): Promise<Run | undefined> {
    for (;;) {
      const asked = this.#folds.get(sessionId)
      const slice = await this.#fetch({ sessionId, incarnation: asked?.incarnation, from: asked?.eventsRead ?? 0 })
      const known = this.#folds.get(sessionId)
      this.#folds.delete(sessionId)
      if (!slice) return undefined

      const fold = known?.incarnation === slice.incarnation ? known : begin(slice)
      this.#folds.set(sessionId, fold)
      for (const oldest of [...this.#folds.keys()].slice(0, -MAX_KEPT)) this.#folds.delete(oldest)
      // Another question may have moved the fold on, or pushed it out, in the meantime.
      if (slice.from > fold.eventsRead) continue
      for (const event of slice.events.slice(fold.eventsRead - slice.from)) {
        fold.reader.read(event)
        fold.eventsRead++
      }
      if (slice.isLast) return { format: 'dsh', trajectory: fold.trajectory, ...fold.reader.state() }
    }
  }
}
