import type { Plugin } from '@dsh-debugger/protocol/sessions'
import { pluginNotes, type Asked, type Entry } from '@dsh-debugger/trajectory'
import { maskedJson, type Side } from '../compare/side.ts'
import { digestOf, type StockKind } from './stock.ts'

/** A part of a request that has one owner: a line of text, or a tool. */
export interface Piece {
  kind: StockKind
  /** Of its section, tool or sender, where that is known. */
  name?: string
  /** As it was sent, for a person to read. */
  text: string
  /** The same for two that are alike. */
  digest: string
  /** Absent where it was not noted. */
  owner?: Plugin | null
  isRewritten?: boolean
}

function linesOf({ mask }: Side, { step }: Asked, text = ''): (Pick<Piece, 'text' | 'digest'> & { at: number })[] {
  const model = step.header?.config.model
  return text
    .split('\n')
    .flatMap((line, at) => (line.trim() ? { text: line, digest: digestOf(mask(line), model), at } : []))
}

export function promptPieces(side: Side, request: Asked): Piece[] {
  const sections = pluginNotes(side.run)?.sectionsAt(request.step.row)
  return linesOf(side, request, request.prompt).map(({ at, ...line }) => {
    const section = sections?.find(({ firstLine, lines }) => at >= firstLine && at < firstLine + lines)
    return { kind: 'section', ...line, name: section?.name, owner: section?.owner, isRewritten: section?.rewritten }
  })
}

export function toolPieces(side: Side, { step: { row, header } }: Asked): Piece[] {
  const owners = pluginNotes(side.run)?.toolsAt(row)
  return (header?.tools ?? []).map(({ name, description = '', parameters }) => ({
    kind: 'tool',
    name,
    text: `${name}\n${description}\n${JSON.stringify(parameters, null, 1)}`,
    digest: digestOf(maskedJson(side, [name, description, parameters])),
    owner: owners?.find((tool) => tool.name === name)?.owner,
    isRewritten: owners?.find((tool) => tool.name === name)?.rewritten,
  }))
}

export function contextPieces(side: Side, request: Asked, context: Entry | undefined): Piece[] {
  const owners = pluginNotes(side.run)?.contextsAt(request.step.row)
  return (context?.message.sections ?? []).flatMap(({ name, text }) => {
    const owner = owners?.find((section) => section.name === name)?.owner
    return linesOf(side, request, text).map(({ at: _at, ...line }): Piece => ({
      kind: 'context',
      name,
      owner,
      ...line,
    }))
  })
}

/** The sender only passes these lines on, so they have no owner. */
export function carriedPieces(side: Side, request: Asked, { message: { source, text } }: Entry): Piece[] {
  return linesOf(side, request, text).map(({ at: _at, ...line }) => ({ kind: 'message', name: source, ...line }))
}
