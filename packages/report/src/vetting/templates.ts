/** The messages that a piece of code can make. */
import { parse, type AnyNode } from 'acorn'

/** Fixed pieces, with a hole between each two. One that starts or ends with a hole has '' there. */
export type Template = string[]

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ')

/** Chinese and Japanese have no spaces, so each of their signs counts. */
export const wordCount = (text: string): number =>
  text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{L}{2,}/gu)?.length ?? 0

const isNode = (value: unknown): value is AnyNode => typeof Object(value).type === 'string'

function piecesOf(node: AnyNode): Template {
  if (node.type === 'Literal' && typeof node.value === 'string') return [node.value]
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked ?? '')
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return ['', '']
  const [left, [first = '', ...rest]] = [piecesOf(node.left), piecesOf(node.right)]
  return [...left.slice(0, -1), left.at(-1) + first, ...rest]
}

function treeOf(source: string): AnyNode | undefined {
  for (const sourceType of ['module', 'script'] as const) {
    try {
      return parse(source, { ecmaVersion: 'latest', sourceType, allowReturnOutsideFunction: true })
    } catch {
      // Code that cannot be read vouches for no text.
    }
  }
  return undefined
}

/** A single word may be a config's choice as well as a message, so it counts only where it is thrown. */
export function templatesIn(source: string): Template[] {
  const templates: Template[] = []
  const pending = [{ node: treeOf(source), isThrown: false }]
  for (let next = pending.pop(); next?.node; next = pending.pop()) {
    const { node, isThrown } = next
    const pieces = piecesOf(node).map(oneLine)
    if (wordCount(pieces.join(' ')) >= (isThrown && pieces[0] ? 1 : 2)) templates.push(pieces)
    const throws =
      node.type === 'ThrowStatement' ||
      (node.type === 'NewExpression' && node.callee.type === 'Identifier' && node.callee.name.endsWith('Error'))
    for (const child of Object.values(node).flat()) if (isNode(child)) pending.push({ node: child, isThrown: throws })
  }
  return templates
}

/** `fixed` and `holes` alternate, and the last hole is whatever follows the last piece. */
export interface Match {
  fixed: string[]
  holes: string[]
}

/** From the start of the text. A text that was cut short may lack the later pieces, unless the first is a hole. */
export function matchTemplate([first = '', ...rest]: Template, text: string): Match | undefined {
  const start = rest.length ? first : first.replace(/\.$/, '')
  if (!text.startsWith(start)) return undefined
  const [fixed, holes] = [[start], [] as string[]]
  let at = start.length
  for (const [index, whole] of rest.entries()) {
    const isLast = index === rest.length - 1
    const piece = isLast ? whole.replace(/\.$/, '') : whole
    if (!piece) continue
    const found = isLast ? text.lastIndexOf(piece) : text.indexOf(piece, at)
    if (found < at && !first) return undefined
    if (found < at) break
    holes.push(text.slice(at, found))
    fixed.push(piece)
    at = found + piece.length
  }
  const tail = text.slice(at)
  // A phrase with which some other sentence merely starts.
  if (rest.at(-1) !== '' && /[\p{L}\p{N}]$/u.test(text.slice(0, at)) && /^ ?[\p{L}\p{N}]/u.test(tail)) return undefined
  return { fixed, holes: [...holes, tail] }
}
