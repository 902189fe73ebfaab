// The floor for a log: decode it frame by frame, and parse each line.
import { readFileSync } from 'node:fs'
import { zstdDecompressSync } from 'node:zlib'

const bytes = readFileSync(process.argv[2])
for (let at = 0; at < bytes.length;) {
  const { buffer, engine } = zstdDecompressSync(bytes.subarray(at), { info: true })
  for (const line of buffer.toString().split('\n')) if (line) JSON.parse(line)
  at += engine.bytesWritten
}
