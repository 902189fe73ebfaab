import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'

/** The text of each frame of a sound log. It shares no code with the product's reader, so it can check that one. */
export function decodeFrames(bytes: Buffer): string[] {
  const frames: string[] = []
  for (let at = 0; at < bytes.length;) {
    // Node's types do not know that `info` changes the result.
    const decoded: unknown = zstdDecompressSync(bytes.subarray(at), { info: true })
    const { buffer, engine } = decoded as { buffer: Buffer; engine: { bytesWritten: number } }
    frames.push(buffer.toString())
    at += engine.bytesWritten
  }
  return frames
}

/** As DSH writes them: independent frames, each with a checksum. */
export function encodeFrames(frames: string[]): Buffer {
  return Buffer.concat(frames.map((text) => zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })))
}
