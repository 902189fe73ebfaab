const MAGIC = 0xfd2fb528
export const MAGIC_BYTES = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])
const DICTIONARY_ID_BYTES = [0, 1, 2, 4]
const RLE_BLOCK = 1
const RESERVED_BLOCK = 3

export function isZstd(bytes: Buffer): boolean {
  return bytes.length >= 4 && bytes.readUInt32LE(0) === MAGIC
}

/**
 * Where the Zstandard frame at `start` ends. It walks the block headers, because the magic number can also occur
 * inside a block. `torn` means that the bytes ran out first.
 */
export function frameEnd(bytes: Buffer, start: number): number | 'torn' | 'invalid' {
  if (start + 5 > bytes.length) return 'torn'
  const descriptor = bytes.readUInt8(start + 4)
  if (bytes.readUInt32LE(start) !== MAGIC || descriptor & 0x18) return 'invalid'

  const singleSegment = descriptor & 0x20
  const sizeFlag = descriptor >> 6
  const contentSizeBytes = sizeFlag ? 1 << sizeFlag : singleSegment ? 1 : 0
  let at = start + 5 + (singleSegment ? 0 : 1) + (DICTIONARY_ID_BYTES[descriptor & 3] ?? 0) + contentSizeBytes

  for (let last = false; !last;) {
    if (at + 3 > bytes.length) return 'torn'
    const header = bytes.readUIntLE(at, 3)
    const type = (header >> 1) & 3
    if (type === RESERVED_BLOCK) return 'invalid'
    at += 3 + (type === RLE_BLOCK ? 1 : header >> 3)
    last = (header & 1) === 1
  }
  if (descriptor & 4) at += 4
  return at > bytes.length ? 'torn' : at
}
