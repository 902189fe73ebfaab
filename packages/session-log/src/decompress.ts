// A default import, so that this package still loads on a Node whose zlib has no zstd.
import zlib from 'node:zlib'
import { DebuggerError, systemCodeOf } from '@dsh-debugger/protocol'
import { frameEnd } from './frames.ts'
import { LIMITS, tooLarge } from './limits.ts'
import type { Warnings } from './warnings.ts'

function decodeFrame(frame: Buffer): Buffer | undefined {
  try {
    const finishFlush = zlib.constants.ZSTD_e_flush
    return zlib.zstdDecompressSync(frame, { maxOutputLength: LIMITS['decoded frame'], finishFlush })
  } catch (error) {
    if (systemCodeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge('decoded frame')
    return undefined
  }
}

/** Decodes a log frame by frame. Given the whole file, Node returns the first frame alone and reports no error. */
export function* decompress(
  bytes: Buffer,
  warnings: Warnings,
  onProgress?: (bytesRead: number) => void,
): Generator<Buffer> {
  if (!('zstdDecompressSync' in zlib)) {
    throw new DebuggerError('unavailable', `A compressed log needs Node 22.15 or later; this is ${process.version}.`)
  }
  let decodedBytes = 0
  for (let start = 0; start < bytes.length;) {
    const scanned = frameEnd(bytes, start)
    if (scanned === 'invalid') {
      return warnings.add('damaged-frame', `No frame starts at byte ${start}; the rest of the file is left out.`)
    }
    if (scanned === 'torn') warnings.add('torn-tail', 'The log ends in the middle of a write, which is left out.')
    const end = scanned === 'torn' ? bytes.length : scanned
    const decoded = decodeFrame(bytes.subarray(start, end))
    if (decoded) {
      decodedBytes += decoded.length
      if (decodedBytes > LIMITS['decoded log']) throw tooLarge('decoded log')
      yield scanned === 'torn' ? decoded.subarray(0, decoded.lastIndexOf('\n') + 1) : decoded
    } else if (scanned !== 'torn') {
      warnings.add('damaged-frame', `The frame at byte ${start} does not decode, and is left out.`)
    }
    start = end
    onProgress?.(end)
  }
}
