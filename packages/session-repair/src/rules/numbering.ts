import { type Row } from '@dsh-debugger/session-log/loading'
import type { Fault, Rule } from '../log.ts'
import { remapReferences } from '../references.ts'
import { isInSequence } from './repeated-rows.ts'

/** More processes than this do not write one log at the same time. */
const MOST_WRITERS = 16

/** Each process counts by itself, and its references mean its own events. */
interface Writer {
  next: number
  positions: Map<number, number>
}

function gap(row: Row, from: number): Fault {
  const events = from === row.id - 1 ? `event ${from}` : `events ${from} to ${row.id - 1}`
  const message = `The log lacks ${events}.`
  return {
    kind: 'missing-events',
    at: row,
    blocks: 'opening',
    message,
    fix: 'Renumber what follows.',
    lost: `${events}.`,
  }
}

function overlap(row: Row, expected: number): Fault {
  return {
    kind: 'two-writers',
    at: row,
    blocks: 'opening',
    message: `The count goes back to ${row.id} where ${expected} was due: two processes wrote this session.`,
    fix: 'Keep the events of both, and renumber them and their references.',
  }
}

/** Gives every event a number of its own, with none left out. */
export const numbering: Rule = {
  id: 'two-writers',
  *apply(log) {
    const { rows } = log
    if (isInSequence(rows) && !rows.some(({ dropped }) => dropped)) return
    let writer: Writer = { next: 0, positions: new Map() }
    let writers = [writer]
    const latest = new Map<number, number>()
    let position = 0
    for (const [at, row] of rows.entries()) {
      const expected = writer.next
      const resumed = row.id === expected ? writer : writers.find(({ next }) => next === row.id)
      const isExplained = row.dropped || rows[at - 1]?.dropped
      const isStray = rows[at + 1]?.id === expected + row.width && row.id > expected
      if (resumed) writer = resumed
      else if (row.id < 0 || isStray) {
        row.id = expected
        const message = `The event has ${row.seq === null ? 'no seq' : `seq ${row.seq}`} where ${expected} was due.`
        yield { kind: 'bad-event', at: row, blocks: 'opening', message, fix: 'Renumber it.' }
      } else if (row.id > expected) yield gap(row, expected)
      else {
        if (!isExplained) yield overlap(row, expected)
        writer = { next: row.id, positions: new Map() }
        writers = [writer, ...writers].slice(0, MOST_WRITERS)
      }
      writer.next = row.id + row.width
      if (row.dropped) continue
      const { positions } = writer
      remapReferences(row, log.lastId, (seq) => positions.get(seq) ?? latest.get(seq))
      for (let member = 0; member < row.width; member++) {
        positions.set(row.id + member, position + member)
        latest.set(row.id + member, position + member)
      }
      row.id = position
      position += row.width
    }
    log.rows = rows.filter(({ dropped }) => !dropped)
  },
}
