/** A column under a secret's name: in CSV, TSV, Markdown, a database's output or an `INSERT`. */
import { NAME_HINT, secrecyOf, type Secrecy } from '../names.ts'
import type { Span } from '../span.ts'
import { isSecretValue, looksMadeUp, looksRandom } from '../values.ts'

const MAX_LINE = 4000
/** Text is often JSON within JSON, where line ends and tabs are escaped. */
const LINE_END = /(\r?\n|(?:\\r)?\\n)/
const LINE_NUMBER = /^ *\d+(?:[:→] ?|\t)/
const RULER = /^[\s|+:=-]*--[\s|+:=-]*$/
const HEADING = /^[\p{L}\p{N}_ .#()-]{0,40}$/u
const SEPARATORS = [/\||│/, /\t|\\t/, /,/, /;/, / {2,}/].map(
  ({ source }) => new RegExp(String.raw`(?<!\w)(?:"(?:[^"]|"")*"|'[^']*')(?!\w)|(${source})`, 'g'),
)
const COMMA = SEPARATORS[2] ?? /,/g
const INSERT = /\(([\w\s,"`]{1,500})\)\s{0,20}VALUES\s{0,20}/gi
const TUPLE = /[\s,]{0,40}\(((?:'[^'\n]{0,500}'|[^'()]){1,2000})\)/y

interface Cell {
  start: number
  value: string
}

interface Table {
  separator: RegExp
  columns: (Secrecy | undefined)[]
  isNumbered: boolean
  /** Otherwise it may be a list of names in code, and only a value that looks made up counts. */
  isSure: boolean
}

function cellsOf(line: string, separator: RegExp, offset = 0): Cell[] {
  const cuts = [...line.matchAll(separator)].filter(([, cut]) => cut)
  let from = 0
  return [...cuts, { index: line.length, 0: '' }].map(({ index, 0: cut }) => {
    const written = line.slice(from, index)
    const value = written.trim().replace(/^(\\?["'`]|\*\*)(.*)\1$/, '$2')
    const start = offset + from + written.indexOf(value)
    from = index + cut.length
    return { start, value }
  })
}

const secrecyOfHeading = ({ value }: Cell): Secrecy | undefined =>
  /^(?:密码|口令|密钥)$/.test(value) ? 'password' : value.split(' ').length > 3 ? undefined : secrecyOf(value)

function tableUnder(line: string): Table | undefined {
  if (!NAME_HINT.test(line) && !/密码|口令|密钥/.test(line)) return undefined
  // A text within JSON starts in the middle of a line.
  const bare = line.replace(LINE_NUMBER, '').replace(/^\{.*":\s?"/, '')
  for (const separator of SEPARATORS) {
    const cells = cellsOf(bare, separator)
    if (cells.length < 2 || !cells.every(({ value }) => HEADING.test(value))) continue
    const columns = cells.map(secrecyOfHeading)
    const isSure = /^[^\s|(][^|]*[^\s,;|)]$/.test(bare) && !/[,; ] /.test(bare)
    if (columns.some(Boolean)) return { separator, columns, isNumbered: LINE_NUMBER.test(line), isSure }
  }
  return undefined
}

function* secretsIn(cells: Cell[], { columns, isSure }: Pick<Table, 'columns' | 'isSure'>): Iterable<Span> {
  for (const [at, { start, value }] of cells.entries()) {
    const secrecy = columns[at]
    if (!secrecy || !isSecretValue(value, secrecy)) continue
    const isSecret = secrecy === 'password' ? isSure || looksMadeUp(value) : looksRandom(value)
    if (isSecret) yield { start, end: start + value.length, kind: 'secret' }
  }
}

function* rows(text: string): Iterable<Span> {
  let table: Table | undefined
  let next = 0
  for (const [at, whole] of text.split(LINE_END).entries()) {
    const start = next
    next += whole.length
    if (at % 2) continue
    const line = whole.length > MAX_LINE ? '' : whole
    if (table) {
      const skipped = table.isNumbered ? (LINE_NUMBER.exec(line)?.[0].length ?? 0) : 0
      const row = line.slice(skipped).replace(/"[}\]]+$/, '')
      if (row.length < 500 && RULER.test(row)) {
        table.isSure = true
        continue
      }
      const cells = cellsOf(row, table.separator, start + skipped)
      if (cells.length === table.columns.length) {
        yield* secretsIn(cells, table)
        if (table.isSure) continue
        table = tableUnder(line) ?? table
        continue
      }
    }
    table = tableUnder(line)
  }
}

function* inserts(text: string): Iterable<Span> {
  if (!/values/i.test(text)) return
  for (const { 0: head, 1: names = '', index } of text.matchAll(INSERT)) {
    const columns = cellsOf(names, COMMA).map(secrecyOfHeading)
    if (!columns.some(Boolean)) continue
    TUPLE.lastIndex = index + head.length
    for (let tuple = TUPLE.exec(text); tuple; tuple = TUPLE.exec(text)) {
      const values = tuple[1] ?? ''
      const cells = cellsOf(values, COMMA, TUPLE.lastIndex - 1 - values.length)
      yield* [...secretsIn(cells, { columns, isSure: true })].filter(({ start }) => /['"]/.test(text.charAt(start - 1)))
    }
  }
}

export function* tables(text: string): Iterable<Span> {
  yield* rows(text)
  yield* inserts(text)
}
