/** What an editor does to a log when it saves it. */
import type { Flaw } from './rows.ts'

const BOM = Buffer.from('\uFEFF')
const LATER_BOM = Buffer.from('\n\uFEFF')
const CARRIAGE_RETURN = 0x0d

const RESAVED = {
  bom: {
    blocks: 'opening',
    message: 'A byte order mark starts a line, and DSH does not read past it.',
    fix: 'Remove the mark.',
  },
  utf16: {
    blocks: 'opening',
    message: 'The log was saved as UTF-16, and DSH reads only UTF-8.',
    fix: 'Save it as UTF-8.',
  },
  crlf: { blocks: 'nothing', harmless: true, message: 'Lines end in CRLF. DSH loads that.', fix: 'End them in LF.' },
} as const

export type Resaving = keyof typeof RESAVED

export const resavedFlaw = (how: Resaving): Flaw => ({ kind: 'resaved-text', ...RESAVED[how] })

export function noticeResaving(text: Buffer, seen: Set<Resaving>): void {
  if (text.includes(CARRIAGE_RETURN)) seen.add('crlf')
  if (text.includes(BOM[0] ?? 0) && (text.indexOf(BOM) === 0 || text.includes(LATER_BOM))) seen.add('bom')
}

export function asUtf8(bytes: Buffer, seen: Set<Resaving>): Buffer {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)]
  if (!encoding) return bytes
  seen.add('utf16')
  return Buffer.from(new TextDecoder(encoding).decode(bytes))
}
