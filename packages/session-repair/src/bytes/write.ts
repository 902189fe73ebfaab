// A default import, so that this package still loads on a Node whose zlib has no zstd.
import zlib from 'node:zlib'
import { isPacked, type Log } from '../log.ts'
import { remapReferences } from '../references.ts'

/** Keeps a log that was one frame from becoming one huge batch. */
const MOST_BATCH_CHARS = 1 << 20

function numberByPosition(log: Log): void {
  const positions = new Map<number, number>()
  let next = 0
  let inherited = 0
  for (const row of log.rows) {
    remapReferences(row, log.lastId, (id) => positions.get(id))
    row.record[isPacked(row.type) ? 'seq0' : 'seq'] = next
    if (log.unnumbered) row.record[isPacked(row.type) ? 'time0' : 'time'] ??= 0
    for (let member = 0; member < row.width; member++) positions.set(row.id + member, next++)
    if (row.inherited) inherited = next
  }
  if (log.header.seedLength !== undefined) log.header.seedLength = inherited
}

/** The bytes of a mended log: the header alone in the first frame, then the batches as they were. Use it once. */
export function encodeLog(log: Log): Buffer {
  numberByPosition(log)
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
