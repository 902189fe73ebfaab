import { isUtf8 } from 'node:buffer'
import { isRecord, parseJson, piecesOf } from '@dsh-debugger/session-log/loading'

const isUtf16 = (bytes: Buffer): boolean => /^(?:fffe|feff)$/.test(bytes.toString('hex', 0, 2))

/** The type of the first whole record with bytes that are not UTF-8. Writing it again would turn them into U+FFFD. */
export function undecodableRecord(bytes: Buffer, isCompressed: boolean): string | undefined {
  const pieces = isCompressed ? piecesOf(bytes) : [{ state: 'whole', text: bytes }]
  for (const { state, text } of pieces) {
    // What a damaged frame costs is listed as lost.
    if (state !== 'whole' || isUtf8(text) || isUtf16(text)) continue
    for (const line of text.toString('latin1').split('\n')) {
      const raw = Buffer.from(line, 'latin1')
      const record = isUtf8(raw) ? undefined : parseJson(raw.toString().trim())
      if (isRecord(record) && typeof record.type === 'string') return record.type
    }
  }
  return undefined
}
