// A default import, so that this package still loads on a Node whose zlib has no zstd.
import zlib from 'node:zlib'
import type { Log } from './log.ts'
import { renumber } from './references.ts'

/** Keeps a log that was one frame from becoming one huge batch. */
const MOST_BATCH_CHARS = 1 << 20

/** The bytes of a mended log: the header alone in the first frame, then the batches as they were. */
export function encodeLog(log: Log): Buffer {
  renumber(log)
  const batches = [`${JSON.stringify(log.header)}\n`]
  let batch = ''
  for (const [at, { record, frame }] of log.rows.entries()) {
    batch += `${JSON.stringify(record)}\n`
    if (log.rows[at + 1]?.frame === frame && batch.length < MOST_BATCH_CHARS) continue
    batches.push(batch)
    batch = ''
  }
  const compress = (text: string): Buffer =>
    // A copy, since the result is a view of a much larger buffer.
    Buffer.from(zlib.zstdCompressSync(text, { params: { [zlib.constants.ZSTD_c_checksumFlag]: 1 } }))
  return Buffer.concat(batches.map((text) => (log.compressed ? compress(text) : Buffer.from(text))))
}
