import { styleText } from 'node:util'
import type { Block, Cell, Tone } from '@dsh-debugger/protocol'
import stringWidth from 'string-width'

export interface Terminal {
  columns: number
  colour: boolean
}

type Style = Tone | 'title'
type Table = Extract<Block, { kind: 'table' }>

const COLOURS = { good: 'green', warn: 'yellow', bad: 'red', muted: 'dim', title: 'bold' } as const
const GAP = '  '
const MIN_COLUMN_WIDTH = 12

/** A log's text must not drive the terminal: no escape sequences, line breaks or direction overrides. */
function asText(text: string): string {
  return text.replace(/[\n\r\t]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd')
}

function readCell(cell: Cell): { text: string; style?: Style } {
  if (cell === null || cell === undefined) return { text: '–', style: 'muted' }
  if (typeof cell === 'number') return { text: cell.toLocaleString('en-US', { useGrouping: 'min2' }) }
  return typeof cell === 'string' ? { text: asText(cell) } : { text: asText(cell.text), style: cell.tone }
}

function cut(text: string, width: number): string {
  if (stringWidth(text) <= width) return text
  let kept = ''
  for (const character of text) {
    if (stringWidth(kept + character) >= width) break
    kept += character
  }
  return `${kept}…`
}

/** Narrows the widest column, again and again, until the table fits. */
function fitWidths(natural: number[], available: number): number[] {
  const widths = natural.map((width) => Math.min(width, available))
  let excess = widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length) - available
  for (; excess > 0; excess--) {
    const widest = Math.max(...widths)
    if (widest <= MIN_COLUMN_WIDTH) break
    widths[widths.lastIndexOf(widest)] = widest - 1
  }
  return widths
}

export function drawBlocks(blocks: Block[], { columns: available, colour }: Terminal): string {
  const paint = (text: string, style?: Style): string =>
    colour && style && text ? styleText(COLOURS[style], text, { validateStream: false }) : text

  function tableLines({ columns, rows, alignRight = [] }: Table): string[] {
    const head = columns.map((text) => readCell({ text, tone: 'muted' }))
    const grid = [head, ...rows.map((row) => row.map(readCell))]
    const natural = columns.map((_, at) =>
      grid.reduce((most, row) => Math.max(most, stringWidth(row[at]?.text ?? '')), 0),
    )
    const widths = fitWidths(natural, available)
    return grid.map((row) => {
      const cells = row.map(({ text, style }, at) => {
        const width = widths[at] ?? 0
        const shown = cut(text, width)
        const padding = ' '.repeat(Math.max(0, width - stringWidth(shown)))
        return alignRight.includes(columns[at] ?? '') ? padding + paint(shown, style) : paint(shown, style) + padding
      })
      return cells.join(GAP).trimEnd()
    })
  }

  function factLines(facts: [string, Cell][]): string[] {
    const width = Math.max(0, ...facts.map(([label]) => label.length))
    return facts.map(([label, cell]) => {
      const { text, style } = readCell(cell)
      return paint(asText(label).padEnd(width), 'muted') + GAP + paint(text, style)
    })
  }

  function linesOf(block: Block): string[] {
    if (block.kind === 'note') return [paint(asText(block.text), block.tone)]
    const body = block.kind === 'table' ? tableLines(block) : factLines(block.facts)
    return block.title ? [paint(asText(block.title), 'title'), ...body] : body
  }

  return `${blocks.map((block) => linesOf(block).join('\n')).join('\n\n')}\n`
}
