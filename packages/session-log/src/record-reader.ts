import { DebuggerError } from '@dsh-debugger/protocol'
import type { ReadWarning } from '@dsh-debugger/protocol/sessions'
import * as v from 'valibot'
import { AttemptBuilder } from './attempt.ts'
import type { EventBody, EventSink, RunHeader } from './events.ts'
import * as records from './records.ts'
import { Warnings } from './warnings.ts'

const LATEST_VERSION = 1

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
  if (header.version <= LATEST_VERSION) return header
  throw new DebuggerError('run-unknown-format', `The log has format ${header.version}; formats 0 and 1 can be read.`)
}

function textOf(blocks: records.Blocks, type: 'text' | 'reasoning'): string {
  return blocks.reduce((text, block) => (block.type === type ? text + (block.text ?? '') : text), '')
}

/** Turns stored records, or a live session's events, into run events. A record that is malformed is skipped. */
export class RecordReader {
  readonly #header: RunHeader
  readonly #sink: EventSink
  readonly #warnings: Warnings
  readonly #attempt = new AttemptBuilder()
  #nextSeq = 0

  constructor(header: RunHeader, sink: EventSink, warnings = new Warnings()) {
    this.#header = header
    this.#sink = sink
    this.#warnings = warnings
  }

  state(): ReadState {
    return { header: this.#header, asOfSeq: this.#nextSeq - 1, warnings: this.#warnings.list() }
  }

  read(record: unknown): void {
    try {
      const envelope = v.parse(records.Envelope, record)
      const seq = envelope.seq ?? envelope.seq0 ?? this.#nextSeq
      if (seq !== this.#nextSeq) this.#warnings.add('seq-gap', `The log goes from seq ${this.#nextSeq - 1} to ${seq}.`)
      this.#nextSeq = seq + 1
      this.#translate(envelope, (body) => body && this.#sink.push(Object.assign(body, { seq, time: envelope.time })))
    } catch (error) {
      if (!v.isValiError(error)) throw error
      const field = v.getDotPath(error.issues[0]) ?? 'shape'
      this.#warnings.add('bad-record', `The record at or after seq ${this.#nextSeq - 1} is left out: bad ${field}.`)
    }
  }

  #translate({ type, data, time, time0, surfaceOp }: records.Envelope, emit: (body?: EventBody) => void): void {
    // A replacement, from compaction or pruning, restates earlier events for the model. Nothing new happened.
    if (typeof surfaceOp === 'object' && surfaceOp !== null) return
    switch (type) {
      case 'assistant/chunk':
        return emit(this.#attempt.addChunk(v.parse(records.Chunk, data).chunk, time))
      case 'text-chunks':
      case 'reasoning-chunks':
      case 'tool-call-chunks': {
        const packed = v.parse(records.PackedChunks, data)
        this.#nextSeq += Math.max((packed.texts ?? packed.args ?? []).length - 1, 0)
        return this.#attempt.addPacked(packed, time0)
      }
      case 'turn/start':
        return emit({ kind: 'turn-start', ...v.parse(records.TurnStart, data) })
      case 'turn/end': {
        const { reason } = v.parse(records.TurnEnd, data)
        return emit({ kind: 'turn-end', reason: reason.kind, failure: reason.error })
      }
      case 'step/start':
        return emit({ kind: 'step-start', ...v.parse(records.StepStart, data) })
      case 'step/end':
        emit(this.#attempt.close())
        return emit({ kind: 'step-end' })
      case 'user/message': {
        const { content, source } = v.parse(records.UserMessage, data)
        return emit(source.kind === 'user' ? { kind: 'prompt', text: textOf(content, 'text') } : undefined)
      }
      case 'assistant/message': {
        const { message, content, usage, interrupted } = v.parse(records.AssistantMessage, data)
        const blocks = message?.content ?? content ?? []
        const said = { text: textOf(blocks, 'text'), reasoning: textOf(blocks, 'reasoning') }
        emit(this.#attempt.close())
        return emit({ kind: 'reply', ...said, interrupted, usage })
      }
      case 'llm/retry':
        emit(this.#attempt.close())
        return emit({ kind: 'retry' })
      case 'tool/call':
        return emit({ kind: 'tool-call', ...v.parse(records.ToolCall, data) })
      case 'tool/result': {
        const { callId, content, isError, error } = v.parse(records.ToolResult, data)
        return emit({ kind: 'tool-result', callId, isError, code: error?.code, text: textOf(content, 'text') })
      }
      case 'compaction/summary':
        return emit({ kind: 'compaction', ...v.parse(records.CompactionSummary, data) })
    }
  }
}
