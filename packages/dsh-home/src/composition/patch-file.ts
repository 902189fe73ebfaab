import { isMap, isScalar, isSeq, LineCounter, parseDocument, visit, type YAMLMap } from 'yaml'
import type { Layer } from '../profile.ts'

export interface Place {
  file: string
  line: number
}

/** One mapping of a patch file: a row, or a patch that is aimed at one. */
export interface Item extends Place {
  /** Where it begins in the file, since a line can hold several. */
  offset: number
  id?: string
  name: string
  /** `computed` is `!!js`, which only the host can judge. */
  disabled?: boolean | 'computed'
  /** The `id` in its config, which is how a row names the preset that it declares. */
  configId?: string
  /** The rows that it inserts, or that it holds as a group. */
  children: Item[]
  /** The rows of the preset that it declares. */
  plugins?: Item[]
  isInsertion: boolean
}

export const at = ({ file, line }: Place): string => `${file}:${line}`

function disabledOf(map: YAMLMap): Item['disabled'] {
  const node = map.get('disabled', true)
  if (!isScalar(node)) return undefined
  return node.tag?.endsWith(':js') ? 'computed' : Boolean(node.value)
}

/** The items of a patch file or a preset. A broken file has none. */
export function itemsOf({ file, source, fault }: Layer): Item[] {
  const lineCounter = new LineCounter()
  const read = (list: unknown): Item[] =>
    (isSeq(list) ? list.items : []).filter(isMap).map((map) => {
      const offset = map.range?.[0] ?? 0
      return {
        file,
        line: lineCounter.linePos(offset).line,
        offset,
        id: map.has('id') ? String(map.get('id')) : undefined,
        name: String(map.get('name') ?? ''),
        disabled: disabledOf(map),
        configId: map.hasIn(['config', 'id']) ? String(map.getIn(['config', 'id'])) : undefined,
        children: read(map.get('insert') ?? (map.get('group') && map.get('config'))),
        plugins: read(map.getIn(['config', 'plugins'])),
        isInsertion: map.has('insert'),
      }
    })
  return fault ? [] : read(parseDocument(source, { lineCounter }).contents)
}

export const withDescendants = (item: Item): Item[] => [item, ...item.children.flatMap(withDescendants)]

/** Every row that the file inserts. */
export const rowsOf = (layer: Layer): Item[] =>
  itemsOf(layer).flatMap(({ children }) => children.flatMap(withDescendants))

/** The file's text without some of the rows that it inserts. */
export function withoutRows({ source }: Layer, rows: Item[]): string {
  const document = parseDocument(source)
  for (const patch of isSeq(document.contents) ? document.contents.items : []) {
    const inserted = isMap(patch) && patch.get('insert')
    if (!isSeq(inserted)) continue
    inserted.items = inserted.items.filter(
      (row) => !isMap(row) || !rows.some(({ offset }) => offset === row.range?.[0]),
    )
  }
  return document.toString({ lineWidth: 0 })
}

/** The file's text with other names for some of the rows that it inserts. Undefined where `rename` changes none. */
export function withNames(layer: Layer, rename: (row: Item) => string | undefined): string | undefined {
  const names = new Map(rowsOf(layer).map((row) => [row.offset, rename(row)]))
  if (!names.values().some(Boolean)) return undefined
  const document = parseDocument(layer.source)
  visit(document, {
    Map(_key, row) {
      const name = names.get(row.range?.[0] ?? -1)
      if (name) row.set('name', name)
    },
  })
  return document.toString({ lineWidth: 0 })
}
