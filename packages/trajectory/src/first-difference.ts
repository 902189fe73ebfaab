export interface LinePair {
  before: string | null
  after: string | null
}

const MAX_LINE_LENGTH = 20_000

function sharedPrefixLength(a: string, b: string): number {
  let length = 0
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++
  return length
}

/** Where the line that holds the first difference begins. */
export function firstDifferingLineAt(a: string, b: string): number {
  const shared = sharedPrefixLength(a, b)
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a]
  // One text only goes on, with a new line.
  if (shared === shorter.length && longer[shared] === '\n') return shared + 1
  return shared === 0 ? 0 : a.lastIndexOf('\n', shared - 1) + 1
}

function lineAt(text: string, start: number): string {
  const end = text.indexOf('\n', start)
  return text.slice(start, Math.min(end < 0 ? text.length : end, start + MAX_LINE_LENGTH))
}

/** The first lines that differ, whole. A blank line says nothing, so the next one with text stands in for it. */
export function firstDifference(a: string | undefined, b: string | undefined): LinePair {
  const start = firstDifferingLineAt(a ?? '', b ?? '')
  const lineOf = (text = ''): string | null => {
    let at = start
    while (text[at] === '\n') at++
    return at < text.length ? lineAt(text, at) : null
  }
  return { before: lineOf(a), after: lineOf(b) }
}
