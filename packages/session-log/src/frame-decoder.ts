// A default import, so that this package still loads on a Node whose zlib has no zstd.
import zlib from 'node:zlib'
import { DebuggerError, systemCodeOf } from '@dsh-debugger/protocol'
import { LIMITS, tooLarge } from './limits.ts'
import { assertWithinLimits } from './measure.ts'
import { openEngine, type Engine } from './zstd-engine.ts'

const SCRATCH_BYTES = 1 << 20
/** Text seldom packs this well. A log whose frames decode to `MAX_SURPLUS` bytes more is measured before it is read on. */
const USUAL_RATIO = 100
const MAX_SURPLUS = 4 << 20

/**
 * Making a decoder costs several times more than decoding a frame of a log, and Node's public API makes one for each.
 * So one is reused, and whatever it does not decode cleanly goes to the public API, which has the last word.
 */
export class FrameDecoder {
  readonly #scratch = Buffer.allocUnsafe(SCRATCH_BYTES)
  #engine: Engine | undefined
  /** The log, until it has been measured. */
  #unmeasured: Buffer | undefined
  #surplus = 0

  constructor(log: Buffer) {
    if (!('zstdDecompressSync' in zlib)) {
      throw new DebuggerError('unavailable', `A compressed log needs Node 22.19 or later; this is ${process.version}.`)
    }
    this.#engine = openEngine()
    this.#unmeasured = log
  }

  /** Of a frame whose end is there. The result is valid until the next call. Undefined if it does not decode. */
  whole(frame: Buffer): Buffer | undefined {
    const engine = this.#engine
    if (engine) {
      engine.handle.writeSync(zlib.constants.ZSTD_e_continue, frame, 0, frame.length, this.#scratch, 0, SCRATCH_BYTES)
      const [room = 0, unread] = engine.state
      if (!engine.failed && unread === 0 && room > 0 && room < SCRATCH_BYTES)
        return this.#counted(this.#scratch.subarray(0, SCRATCH_BYTES - room), frame)
      engine.close()
      this.#engine = openEngine()
    }
    return this.partial(frame)
  }

  /** As much as can be decoded of a frame that may be cut short. */
  partial(frame: Buffer): Buffer | undefined {
    const trusted = this.#unmeasured ? frame.length * USUAL_RATIO + MAX_SURPLUS : Infinity
    const maxOutputLength = Math.min(trusted, LIMITS['decoded frame'])
    let decoded: Buffer
    try {
      decoded = zlib.zstdDecompressSync(frame, { maxOutputLength, finishFlush: zlib.constants.ZSTD_e_flush })
    } catch (error) {
      if (systemCodeOf(error) !== 'ERR_BUFFER_TOO_LARGE') return undefined
      if (maxOutputLength === LIMITS['decoded frame']) throw tooLarge('decoded frame')
      this.#measure()
      return this.partial(frame)
    }
    return this.#counted(decoded, frame)
  }

  #counted(decoded: Buffer, frame: Buffer): Buffer {
    this.#surplus += Math.max(0, decoded.length - frame.length * USUAL_RATIO)
    if (this.#surplus > MAX_SURPLUS) this.#measure()
    return decoded
  }

  #measure(): void {
    if (this.#unmeasured) assertWithinLimits(this.#unmeasured)
    this.#unmeasured = undefined
  }

  close(): void {
    this.#engine?.close()
  }
}
