import type { ReadWarning } from '@dsh-debugger/protocol/sessions'
import * as v from 'valibot'
import type { EventSink, RunHeader } from './events.ts'
import { BOOKKEEPING_TYPES } from './known-types.ts'
import * as records from './records.ts'
import { currentName, Translator, type Emit } from './translate.ts'
import { Warnings } from './warnings.ts'

const LATEST_VERSION = 4

/** What is known of a run besides its events. */
export interface ReadState {
  header: RunHeader
  /** The last event read; -1 before the first. */
  asOfSeq: number
  warnings: ReadWarning[]
}

/** Undefined for anything that is not the header of a DSH session. */
export function parseHeader(record: unknown): RunHeader | undefined {
  const parsed = v.safeParse(records.Header, record)
  if (!parsed.success) return undefined
  const { type: _type, ...header } = parsed.output
  return header
}

/** Turns stored records, or a live session's events, into run events. A record that is malformed is skipped. */
export class RecordReader {
  readonly #header: RunHeader
  readonly #warnings: Warnings
  readonly #translator = new Translator()
  readonly #emit: Emit
  #seq = -1
  #time: number | undefined

  constructor(header: RunHeader, sink: EventSink, warnings = new Warnings()) {
    this.#header = header
    this.#warnings = warnings
    this.#emit = (body) => body && sink.push(Object.assign(body, { seq: this.#seq, time: this.#time }))
    if (header.version > LATEST_VERSION) {
      const known = `later than any known (${LATEST_VERSION})`
      warnings.add('newer-format', `The log has format ${header.version}, ${known}. What is new in it is left out.`)
    }
  }

  state(): ReadState {
    return { header: this.#header, asOfSeq: this.#seq, warnings: this.#warnings.list() }
  }

  read(record: unknown): void {
    try {
      const envelope = v.parse(records.Envelope, record)
      const seq = envelope.seq ?? envelope.seq0 ?? this.#seq + 1
      if (seq !== this.#seq + 1) this.#warnings.add('seq-gap', `The log goes from seq ${this.#seq} to ${seq}.`)
      this.#seq = seq
      this.#time = envelope.time
      const count = this.#translator.translate(envelope, this.#emit)
      if (count !== undefined) this.#seq += count - 1
      else if (!BOOKKEEPING_TYPES.has(currentName(envelope.type))) {
        const type = envelope.type.slice(0, 100)
        this.#warnings.add('unknown-event', `The event ${type} at seq ${seq} is of no known type, and is left out.`)
      }
    } catch (error) {
      if (!v.isValiError(error)) throw error
      const field = v.getDotPath(error.issues[0]) ?? 'shape'
      this.#warnings.add(
        'bad-record',
        `The record at or after seq ${Math.max(this.#seq, 0)} is left out: bad ${field}.`,
      )
    }
  }
}
