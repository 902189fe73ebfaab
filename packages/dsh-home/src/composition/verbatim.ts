/** Text that can be edited and written back with every byte that is not UTF-8, such as a comment in GBK, as it was. */

/** Such a byte stands in the text as this private-use code point plus its value. */
const STAND_IN = 0x10ff00
/** A character of UTF-8, read as Latin-1, else one byte. Those from U+10F000 count as bytes, so none passes for a stand-in. */
const SEQUENCE =
  /[\xC2-\xDF][\x80-\xBF]|(?:\xE0[\xA0-\xBF]|\xED[\x80-\x9F]|[\xE1-\xEC\xEE\xEF][\x80-\xBF]|(?:\xF0[\x90-\xBF]|[\xF1-\xF3][\x80-\xBF]|\xF4[\x80-\x8E])[\x80-\xBF])[\x80-\xBF]|[\x80-\xFF]/g

export function decodeVerbatim(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replace(SEQUENCE, (found) =>
      found.length > 1 ? Buffer.from(found, 'latin1').toString() : String.fromCodePoint(STAND_IN + found.charCodeAt(0)),
    )
}

export function encodeVerbatim(text: string): Buffer {
  const parts = text.split(/([\u{10FF80}-\u{10FFFF}])/u)
  return Buffer.concat(
    parts.map((part, at) => (at % 2 ? Buffer.of((part.codePointAt(0) ?? 0) - STAND_IN) : Buffer.from(part))),
  )
}
