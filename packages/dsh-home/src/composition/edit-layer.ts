import { isScalar, isSeq, parseDocument, YAMLSeq, type Document, type Scalar } from 'yaml'

/** An empty value can have comments, which must outlive it. */
export const commentsOf = ({ commentBefore, comment }: Scalar): string =>
  [commentBefore, comment].filter(Boolean).join('\n')

/** A patch file's text after `edit`, which says whether it changed anything. Comments, `!!js`, a BOM and CRLF all stay. */
export function editLayer(source: string, edit: (rows: YAMLSeq) => boolean): string {
  const bom = source.startsWith('\uFEFF') ? '\uFEFF' : ''
  const document: Document = parseDocument(source.slice(bom.length).replaceAll('\r\n', '\n'))
  const rows = isSeq(document.contents) ? document.contents : new YAMLSeq()
  if (isScalar(document.contents)) rows.commentBefore = commentsOf(document.contents)
  document.contents = rows
  if (!rows.items.length) rows.flow = false
  if (!edit(rows)) return source
  const text = document.toString({ lineWidth: 0 })
  return bom + (source.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
}
