import { listOf, recordOf } from '@dsh-debugger/session-log/loading'
import { remapReferences } from '../references.ts'
import { eachRow, type Mend } from './change.ts'

export const chunkCitation: Mend = eachRow((_, row, { related = [] }) => {
  const isChunk = (seq: number): boolean => related.some(({ id, width }) => seq >= id && seq < id + width)
  remapReferences(row, row.id, (id) => (isChunk(id) ? undefined : id))
  return { fix: 'Remove that citation.' }
})

export const attempt: Mend = eachRow((_, { record }, { related = [] }) => {
  record.sourceEventSeqs = related.flatMap(({ id, width }) =>
    Array.from({ length: width }, (_unused, member) => id + member),
  )
  return { fix: 'Have it cite the chunks that came before it.' }
})

/** The reply is what the model is sent. Its stream adds only the time at which each part came. */
export const stream: Mend = eachRow(({ version }, row, { related = [] }) => {
  const { type, data, line } = row
  const records = version < 2 ? related.map((chunk) => chunk.data) : listOf(data.stream)
  const { usage } = recordOf(
    records.map((record) => recordOf(record).chunk).findLast((chunk) => recordOf(chunk).type === 'usage'),
  )
  if (type === 'assistant/message' && usage) data.usage ??= usage
  if (version >= 2) data.stream = []
  for (const chunk of related) chunk.dropped = true
  if (type !== 'assistant/message')
    return { fix: 'Leave the stream out.', lost: `the part of a stream on line ${line}.` }
  return {
    fix: 'Keep the reply, and leave its stream out.',
    lost: `the timing of the stream of the reply on line ${line}.`,
  }
})
