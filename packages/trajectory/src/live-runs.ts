import { setImmediate as yieldToHost } from 'node:timers/promises'
import { DebuggerError } from '@dsh-debugger/protocol'
import type { LiveSession } from '@dsh-debugger/protocol/host'
import { parseHeader, RecordReader } from '@dsh-debugger/session-log'
import type { Run } from './run.ts'
import { Trajectory } from './trajectory.ts'

const EVENTS_PER_SLICE = 1000

interface Fold {
  trajectory: Trajectory
  reader: RecordReader
  eventsRead: number
}

/** Folds a live session only when asked about it, and then only what is new, so an idle debugger costs a run nothing. */
export class LiveRuns {
  readonly #folds = new WeakMap<LiveSession, Fold>()

  async catchUp(session: LiveSession): Promise<Run> {
    const fold = this.#folds.get(session) ?? this.#begin(session)
    for (;;) {
      const events = session.events(fold.eventsRead, Math.min(fold.eventsRead + EVENTS_PER_SLICE, session.eventCount()))
      for (const event of events) fold.reader.read(event)
      fold.eventsRead += events.length
      if (events.length < EVENTS_PER_SLICE) return { trajectory: fold.trajectory, ...fold.reader.state() }
      await yieldToHost()
    }
  }

  #begin(session: LiveSession): Fold {
    const header = parseHeader(session.header)
    if (!header)
      throw new DebuggerError('run-unknown-format', "This host's sessions have a header of an unknown shape.")
    const trajectory = new Trajectory(header)
    const fold = { trajectory, reader: new RecordReader(header, trajectory), eventsRead: 0 }
    this.#folds.set(session, fold)
    return fold
  }
}
