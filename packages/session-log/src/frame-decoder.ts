// A default import, so that this package still loads on a Node whose zlib has no zstd.
import zlib from 'node:zlib'
import { DebuggerError, systemCodeOf } from '@dsh-debugger/protocol'
import { LIMITS, tooLarge } from './limits.ts'

const SCRATCH_BYTES = 1 << 20

/** Node's own decoder, which is private. `state` is what was left of the output and of the input. */
interface Engine {
  handle: {
    onerror(): void
    writeSync(flush: number, from: Buffer, start: number, length: number, to: Buffer, at: number, room: number): void
  }
  state: Uint32Array
  failed: boolean
  close(): void
}

function openEngine(): Engine | undefined {
  const stream = zlib.createZstdDecompress()
  const handle: Engine['handle'] | undefined = Reflect.get(stream, '_handle')
  const state: unknown = Reflect.get(stream, '_writeState')
  if (typeof handle?.writeSync !== 'function' || !(state instanceof Uint32Array)) return void stream.close()
  const engine = { handle, state, failed: false, close: () => stream.close() }
  handle.onerror = () => void (engine.failed = true)
  return engine
}

/**
 * Making a decoder costs several times more than decoding a frame of a log, and Node's public API makes one for each.
 * So one is reused, and whatever it does not decode cleanly goes to the public API, which has the last word.
 */
export class FrameDecoder {
  readonly #scratch = Buffer.allocUnsafe(SCRATCH_BYTES)
  #engine: Engine | undefined

  constructor() {
    if (!('zstdDecompressSync' in zlib)) {
      throw new DebuggerError('unavailable', `A compressed log needs Node 22.19 or later; this is ${process.version}.`)
    }
    this.#engine = openEngine()
  }

  /** Of a frame whose end is there. The result is valid until the next call. Undefined if it does not decode. */
  whole(frame: Buffer): Buffer | undefined {
    const engine = this.#engine
    if (engine) {
      engine.handle.writeSync(zlib.constants.ZSTD_e_continue, frame, 0, frame.length, this.#scratch, 0, SCRATCH_BYTES)
      const [room = 0, unread] = engine.state
      if (!engine.failed && unread === 0 && room > 0 && room < SCRATCH_BYTES)
        return this.#scratch.subarray(0, SCRATCH_BYTES - room)
      engine.close()
      this.#engine = openEngine()
    }
    return this.partial(frame)
  }

  /** As much as can be decoded of a frame that may be cut short. */
  partial(frame: Buffer): Buffer | undefined {
    try {
      const finishFlush = zlib.constants.ZSTD_e_flush
      return zlib.zstdDecompressSync(frame, { maxOutputLength: LIMITS['decoded frame'], finishFlush })
    } catch (error) {
      if (systemCodeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge('decoded frame')
      return undefined
    }
  }

  close(): void {
    this.#engine?.close()
  }
}
