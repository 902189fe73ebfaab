import { ANY_MARKER, boundsOf, insertBlock, linesOf } from './edit.ts'
import { javascript } from './javascript.ts'
import type { BlockPlan, Language } from './language.ts'
import { python } from './python.ts'

export function languageOf(file: string): Language | undefined {
  return [javascript, python].find(({ files }) => files.test(file))
}

export function blockOf(language: Language, marker: string, plan: BlockPlan): string[] {
  const [start, end] = boundsOf(marker)
  return [`${language.comment} ${start}`, ...language.body(plan), `${language.comment} ${end}`]
}

/** Why the block cannot go before this line, if it cannot. */
export async function objectionTo(
  language: Language,
  content: string,
  line: number,
  block: string[],
): Promise<string | undefined> {
  const lines = linesOf(content)
  const [before, after] = [lines.slice(0, line - 1), lines.slice(line - 1)]
  if (line > lines.length + 1) return `the file has ${lines.length} lines`
  if (line === 1 && lines[0]?.startsWith('#!')) return 'the #! line must stay first'
  if (/:end]/.test(before.findLast((text) => ANY_MARKER.test(text)) ?? ':end]') === false)
    return 'that is inside another probe'
  const objection = language.objection(before, after)
  if (objection) return objection

  const parses = (text: string): Promise<boolean> => language.parses(Buffer.from(text, 'latin1'))
  if (!(await parses(insertBlock(content, line, block))))
    return (await parses(content))
      ? 'the file would not parse: check the fields, and that a statement can start there'
      : undefined
  return (await parses(insertBlock(content, line, [') (']))) ? 'that is inside a string or a comment' : undefined
}
