import { isCount, listOf } from './json.ts'

/** The numbers in a list of seqs and inclusive ranges. What is neither, or a range longer than `most`, is left out. */
export function expandSeqs(list: unknown, most: number): number[] {
  const seqs: number[] = []
  for (const entry of listOf(list)) {
    if (isCount(entry)) {
      seqs.push(entry)
      continue
    }
    const [from, to] = listOf(entry)
    if (isCount(from) && isCount(to) && seqs.length + to - from <= most) {
      for (let seq = from; seq <= to; seq++) seqs.push(seq)
    }
  }
  return seqs
}

/** What a replacement calls the first and the last message that it replaces. */
export const boundKeys = (version: number): [string, string] =>
  version >= 3 ? ['startSeq', 'endSeq'] : ['start', 'end']
