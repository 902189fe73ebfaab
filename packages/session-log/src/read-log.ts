import { readFile, stat } from 'node:fs/promises'
import { DebuggerError, isDebuggerError, messageOf, systemCodeOf } from '@dsh-debugger/protocol'
import { decompress } from './decompress.ts'
import type { EventSink, RunHeader } from './events.ts'
import { isZstd } from './frames.ts'
import { LIMITS, tooLarge } from './limits.ts'
import { linesOf } from './lines.ts'
import { parseHeader, RecordReader, type ReadState } from './record-reader.ts'
import { Warnings } from './warnings.ts'

export interface ReadLog<Sink> extends ReadState {
  sink: Sink
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Reads a log, plain or compressed, into the sink that `open` makes. Its content decides, not its name. */
export function readLog<Sink extends EventSink>(
  bytes: Buffer,
  open: (header: RunHeader) => Sink,
  name = 'The log',
): ReadLog<Sink> {
  const warnings = new Warnings()
  const lines = linesOf(isZstd(bytes) ? decompress(bytes, warnings) : [bytes])

  const first = lines.next()
  if (first.done && warnings.list().length) {
    throw new DebuggerError('run-unreadable', `${name} is damaged: its first Zstandard frame does not decode.`)
  }
  if (first.done) throw new DebuggerError('run-empty', `${name} is empty.`)
  const header = parseHeader(parseJson(first.value.text))
  if (!header) {
    const reason = 'it does not begin with a session header'
    throw new DebuggerError('run-unknown-format', `${name} is not a DSH session log: ${reason}.`)
  }

  const sink = open(header)
  const reader = new RecordReader(header, sink, warnings)
  for (const { text, number, terminated } of lines) {
    const record = parseJson(text)
    if (record !== undefined) reader.read(record)
    else if (terminated) warnings.add('bad-record', `Line ${number} is left out: it is not JSON.`)
    else warnings.add('torn-tail', 'The log ends in the middle of a line, which is left out.')
  }
  return { sink, ...reader.state() }
}

async function readBytes(path: string): Promise<Buffer> {
  try {
    const file = await stat(path)
    if (!file.isFile()) throw new DebuggerError('run-unreadable', `${path} is not a regular file.`)
    if (file.size > LIMITS.file) throw tooLarge('file')
    return await readFile(path)
  } catch (error) {
    if (isDebuggerError(error)) throw error
    if (systemCodeOf(error) === 'ENOENT') throw new DebuggerError('run-not-found', `${path} does not exist.`)
    throw new DebuggerError('run-unreadable', `${path} cannot be read: ${messageOf(error)}`)
  }
}

export async function readLogFile<Sink extends EventSink>(
  path: string,
  open: (header: RunHeader) => Sink,
): Promise<ReadLog<Sink>> {
  return readLog(await readBytes(path), open, path)
}
