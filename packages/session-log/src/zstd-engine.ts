// A default import, so that this package still loads on a Node whose zlib has no zstd.
import zlib from 'node:zlib'

/** Node's own decoder, which is private. `state` is what was left of the output and of the input. */
export interface Engine {
  handle: {
    onerror(): void
    writeSync(flush: number, from: Buffer, start: number, length: number, to: Buffer, at: number, room: number): void
  }
  state: Uint32Array
  failed: boolean
  close(): void
}

export function openEngine(): Engine | undefined {
  const stream = zlib.createZstdDecompress()
  const handle: Engine['handle'] | undefined = Reflect.get(stream, '_handle')
  const state: unknown = Reflect.get(stream, '_writeState')
  if (typeof handle?.writeSync !== 'function' || !(state instanceof Uint32Array)) return void stream.close()
  const engine = { handle, state, failed: false, close: () => stream.close() }
  handle.onerror = () => void (engine.failed = true)
  return engine
}
