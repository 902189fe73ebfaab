import { LIMITS, tooLarge } from './limits.ts'

const NEWLINE = 0x0a

export interface Line {
  /** Trimmed, which also removes a BOM and a carriage return. */
  text: string
  /** From 1, blank lines included. */
  number: number
  /** False for a last line with no newline, which may be half written. */
  terminated: boolean
}

/** The lines of a sequence of buffers, without the blank ones. A line may span buffers. */
export function* linesOf(buffers: Iterable<Buffer>): Generator<Line> {
  let number = 0
  let carried: Buffer[] = []
  let carriedBytes = 0
  for (const buffer of buffers) {
    let start = 0
    for (let end = buffer.indexOf(NEWLINE); end >= 0; end = buffer.indexOf(NEWLINE, start)) {
      if (carriedBytes + end - start > LIMITS.line) throw tooLarge('line')
      const raw = carriedBytes
        ? Buffer.concat([...carried, buffer.subarray(start, end)]).toString()
        : buffer.toString('utf8', start, end)
      const text = raw.trim()
      number++
      if (text) yield { text, number, terminated: true }
      if (carriedBytes) [carried, carriedBytes] = [[], 0]
      start = end + 1
    }
    if (start === buffer.length) continue
    // A copy, since the buffer may be reused.
    carried.push(Buffer.from(buffer.subarray(start)))
    carriedBytes += buffer.length - start
    if (carriedBytes > LIMITS.line) throw tooLarge('line')
  }
  const text = Buffer.concat(carried).toString().trim()
  if (text) yield { text, number: number + 1, terminated: false }
}
