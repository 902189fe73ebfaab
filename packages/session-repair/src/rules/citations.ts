import { isCount, listOf } from '../json.ts'
import type { Row, Rule } from '../log.ts'
import { expandSeqs, remapReferences } from '../references.ts'

function citesSoundly({ type, record, id }: Row): boolean {
  const cited = record.sourceEventSeqs
  if (!Array.isArray(cited)) return cited === undefined
  if (!cited.length) return type === 'assistant/message'
  if (cited.every((seq, at) => isCount(seq) && seq < id && (at === 0 || seq > cited[at - 1]))) return true
  const seqs = expandSeqs(cited, id)
  const stated = cited.reduce((sum: number, entry: unknown) => {
    const [from, to] = listOf(entry)
    return sum + (isCount(from) && isCount(to) ? to - from + 1 : 1)
  }, 0)
  return new Set(seqs).size === stated && seqs.every((seq) => seq < id)
}

/** An event may cite only earlier events, each once. */
export const citations: Rule = {
  id: 'bad-reference',
  *apply({ rows }) {
    for (const row of rows) {
      if (citesSoundly(row)) continue
      remapReferences(row, row.id, (id) => (id < row.id ? id : undefined))
      const message = `The sourceEventSeqs of a ${row.type} event are not a list of earlier events.`
      yield { kind: 'bad-reference', at: row, blocks: 'opening', message, fix: 'Keep those that are.' }
    }
  },
}
