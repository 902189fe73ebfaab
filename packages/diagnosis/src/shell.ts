/** A shell command as the programs that it starts. It is read only as far as judging a run needs. */

export interface Part {
  /** Without its folder, and without `sudo`, `npx` and the like before it. */
  program: string
  /** Without their quotes. The first is the program as it was written. */
  words: string[]
  /** Where its output goes. */
  outputs: string[]
  /** The shell works out one of its words, from a glob or a variable. */
  isExpanded: boolean
}

const MAX_LENGTH = 100_000
const HERE_DOCUMENT = /<<-? ?["']?(\w+)["']?([^\n]*)\n[^]*?(?:^\s*\1$|(?![^]))/gm
const TOKEN = /\d?>&[\d-]|[\d&]?>[>|]?|[;&|\n()]|(?:'[^']*'|"(?:[^"\\]|\\[^])*"|\\[^]|[^\s;&|()>])+/g
const WRAPPER = /^(?:\w+=.*|sudo|env|time|timeout|\d+s?|nohup|exec|command|npx|bunx|do|then|else|if|while|[!{}])$/s
const INTERPRETER = /^(?:node|deno|bun|tsx|ts-node|python[\d.]*|py|ruby|perl|php|(?:ba|z|da)?sh|pwsh|powershell|cmd)$/
const READER = new Set(
  `ls cat head tail wc echo printf pwd cd grep egrep rg diff cmp test [ which type stat file du df tree date uniq cut tr
  seq sleep true false exit basename dirname realpath nl od uname whoami jq done fi`.split(/\s+/),
)
/** These only read, unless they are told otherwise. */
const WRITES_WITH = new Map([
  ['find', /^-(?:delete|exec|ok|fprint)/],
  ['sed', /^-[a-zA-Z]*i|^--in-place|(?:^|[/;\s])w /],
  ['awk', /inplace|system|>/],
  ['sort', /^-[a-z]*o|^--output/],
])

export const fileNameOf = (path: string): string => path.split(/[\\/]/).at(-1) ?? ''

export function partsOf(command: string): Part[] {
  const parts: Part[] = []
  let part: Part | undefined
  let isOutput = false
  for (const token of command.slice(0, MAX_LENGTH).replace(HERE_DOCUMENT, '$2').match(TOKEN) ?? []) {
    if (/^[;&|\n()]$/.test(token)) part = undefined
    else if (/^[\d&]?>/.test(token)) isOutput = !token.includes('>&')
    else {
      if (!part) parts.push((part = { program: '', words: [], outputs: [], isExpanded: false }))
      const word = token.replace(/'([^']*)'|"([^"]*)"/g, '$1$2')
      const open = token.replace(/'[^']*'|"[^"]*"/g, (quoted) => (/^".*[$`]/s.test(quoted) ? '$' : ''))
      part.isExpanded ||= /[*?$`]|\[.+\]|\{.*,/.test(open)
      if (isOutput) part.outputs.push(...(/^(?:\/dev\/\w+|\$null|nul)$/i.test(word) ? [] : [word]))
      else if (part.words.length || !WRAPPER.test(word)) part.words.push(word)
      part.program = fileNameOf(part.words[0] ?? '').replace(/\.exe$/, '')
      isOutput = false
    }
  }
  // What was not read may be anything.
  return command.length > MAX_LENGTH ? [...parts, { program: 'eval', words: [], outputs: [], isExpanded: true }] : parts
}

export const operandsOf = ({ words }: Part): string[] => words.slice(1).filter((word) => !word.startsWith('-'))

/** Whether the program leaves the working files as they are. Its `outputs` are another matter. */
export function onlyReads(part: Part): boolean {
  const { program, words, isExpanded } = part
  if (isExpanded && words.some((word) => /\$\(|`/.test(word))) return false
  if (program === 'git')
    return /^(?:status|diff|log|show|blame|grep|ls-files|rev-parse|branch|add|commit)$/.test(operandsOf(part)[0] ?? '')
  const writes = WRITES_WITH.get(program)
  return writes ? !words.some((word) => writes.test(word)) : !program || READER.has(program)
}

/** Whether it runs code that stands in the command, or comes down a pipe. */
export function isInline(part: Part): boolean {
  if (/^(?:eval|xargs|iex)$/.test(part.program)) return true
  if (!INTERPRETER.test(part.program)) return false
  const [, ...rest] = part.words
  const isScript = (word: string): boolean =>
    /^(?:-[a-zA-Z]{0,3}[cep]|--eval.*|--print|-Command|\/c|eval|-|<.*)$/s.test(word)
  const first = rest.findIndex((word) => /^[^-].*\.\w+$|^-m$/.test(word))
  return !rest.length || rest.slice(0, first < 0 ? undefined : first).some(isScript)
}

/** The file that it runs, if it names one. */
export function scriptOf(part: Part): string | undefined {
  const [first = ''] = part.words
  if (!INTERPRETER.test(part.program)) return /[\\/]|\.\w+$/.test(first) ? first : undefined
  if (isInline(part) || part.words.includes('-m')) return undefined
  return operandsOf(part).find((word) => /[\\/]|\.\w+$/.test(word))
}
