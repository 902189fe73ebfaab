import zlib from 'node:zlib'
import { frameEnd, MAGIC_BYTES } from './frames.ts'
import { LIMITS, tooLarge } from './limits.ts'
import { openEngine } from './zstd-engine.ts'

const WINDOW_BYTES = 256 << 10

/** As much of a frame as decodes, a window at a time. */
function* windowsOf(frame: Buffer, window: Buffer): Generator<Buffer> {
  const engine = openEngine()
  try {
    for (let room = 0, unread = frame.length; engine && room === 0;) {
      const { handle, state } = engine
      handle.writeSync(zlib.constants.ZSTD_e_continue, frame, frame.length - unread, unread, window, 0, window.length)
      if (engine.failed) return
      ;[room = 0, unread = 0] = state
      yield window.subarray(0, window.length - room)
    }
  } finally {
    engine?.close()
  }
}

/** Decodes a whole log and keeps none of it, so that a small file which is past a limit is refused at little cost. */
export function assertWithinLimits(log: Buffer): void {
  const window = Buffer.allocUnsafe(WINDOW_BYTES)
  const sizes = { line: 0, 'decoded frame': 0, 'decoded log': 0 }
  for (let start = 0; start >= 0;) {
    const end = frameEnd(log, start)
    sizes['decoded frame'] = 0
    for (const text of windowsOf(log.subarray(start, typeof end === 'number' ? end : undefined), window)) {
      const lineStart = text.lastIndexOf('\n') + 1
      sizes.line = lineStart ? text.length - lineStart : sizes.line + text.length
      sizes['decoded frame'] += text.length
      sizes['decoded log'] += text.length
      for (const what of ['line', 'decoded frame', 'decoded log'] as const)
        if (sizes[what] > LIMITS[what]) throw tooLarge(what)
    }
    start = log.indexOf(MAGIC_BYTES, typeof end === 'number' ? end : start + 1)
  }
}
