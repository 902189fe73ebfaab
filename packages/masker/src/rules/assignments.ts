/** A value that is given to a secret's name: in an environment, a shell, code, YAML, JSON, XML, a URL or a sentence. */
import { isShouted, NAME_HINT, secrecyOf, wordsOf, type Secrecy } from '../names.ts'
import type { Span } from '../span.ts'
import { isOrdinary, isSecretValue, looksMadeUp, looksRandom } from '../values.ts'

const raw = String.raw
/** Text is often JSON within JSON, where quotes and line ends are escaped. */
const QUOTE = raw`\\{0,3}["'\x60]`
const GAP = raw`[ \t]{0,40}`
const BREAK = raw`(?:\s|\\{1,2}[nr]){0,60}`
const INDENTED = raw`${GAP}(?:\r?\n|(?:\\r)?\\n)(?:[ \t]|\\t){1,60}`
const OPENS = raw`(?=(?:[A-Za-z.]{1,20}\(|[bruLN@])?${QUOTE})`
const CLOSED = raw`(?:${QUOTE})?(?:\[\d{0,4}\]|\]|\*\*)?`

/** What stands between a name and its value. The first that fits counts. */
const LINKS = {
  paired: raw`(?:${QUOTE})?,?${BREAK}(?:${QUOTE})?[vV]alue(?:${QUOTE})?${GAP}[:=]${GAP}`,
  element: raw`(?:</key>${BREAK}<string|(?:${QUOTE})?(?: [^<>\n]{0,100})?)>${BREAK}(?:<value>)?(?:<!\[CDATA\[)?(?=[^<\n]{1,1000}(?:\n\s{0,60})?</)`,
  typed: raw`\??(?::${GAP}| )[&A-Za-z][\w.[\]<>|?&' ]{0,40}=(?:${INDENTED}|${GAP})${OPENS}`,
  compared: raw`${CLOSED}${GAP}[!=]==?${GAP}${OPENS}`,
  block: raw`:${GAP}[|>][-+]?${BREAK}`,
  declared: raw`${CLOSED}${GAP}[:=]?${GAP}\{(?:[^{}]{0,400}?(?:\W|\\n))?(?:default|value)(?:${QUOTE})?${GAP}[:=]${GAP}${OPENS}`,
  nested: raw`:(?:${INDENTED}(?:[tT]ype|[dD]escription|NoEcho|required|sensitive):[^\n\\]{0,200}){0,5}${INDENTED}(?:[dD]efault|[vV]alue):${GAP}`,
  wrapped: raw`${CLOSED}${GAP}(?:=>|:?=|:)(?: ?[(\\])?${INDENTED}(?=${QUOTE}[^"'\n]{1,1000}["'](?! ?:)|[\w+/=-]{12,1000}(?:[\r\n]|\\n|$))`,
  assigned: raw`${CLOSED}${GAP}(?:=>|[:?]=|=(?![=>~])|:(?!:)|：)(?:\*\*(?= ))?${GAP}`,
  argument: raw`(?:${QUOTE},${GAP}|\(|${GAP}(?:\|\||\?\?)${GAP})${OPENS}`,
  spaced: raw`(?:\*\*|\x60)?(?: (?:for|of) \S{1,40})?(?: is:?| was| to| \|)?[ \t]{1,40}(?!-)`,
}
type Link = keyof typeof LINKS

const LINK = new RegExp(
  Object.entries(LINKS)
    .map(([name, pattern]) => `(?<${name}>${pattern})`)
    .join('|'),
  'y',
)
const HINT = new RegExp(`(?:${NAME_HINT.source})[\\w-]*`, 'gi')
const NAME_START = /(?<=(?:\\[nrt])?((?:(?!(?<=\\)[nrt])[\w-]){0,64}))/y
const OPENING = /(?:Secret\w{0,8}\(|[bruLN@])?(\\{0,3})("""|["'`“‘])/y
const BARE = /(?:[^\s"'`\\\u3000-\u303f\uff00-\uffef…]|(?<=\w)["'](?=\w)|\\(?![nrt"'\\\s])){1,8192}/y
const SCHEME = /(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate|SSWS) +/iy
const REST_OF_LINE = /(?: [^\s#"'\\]{1,40}){1,5}(?=[ \t]{0,40}(?:[\r\n]|$)| {1,40}#|\\n)/y
const LINE_END = /[ \t]{0,40}(?:[\r\n#"']|\\[nr"]|$)/y
const CODE =
  /^(?:[([{!&*<]+[a-zA-Z_.]*$|[([{]|(?:[a-zA-Z_$]+(?:(?:8|16|32|64|256)[a-zA-Z_]*)?|[\w$]+(?:[?!]?\.|::|->)[\w$.?]+)[([<]|[a-zA-Z_$]+(?:(?:[?!]?\.|::|->)[a-zA-Z_$]+\d?)+!?$)/
const PROSE =
  /\b(?:the|an?|of|to|for|is|are|be|or|and|in|if|not|no|must|with|your|str|string|password)\b|[,;:.(=|]( |$)/i
const CLOSERS: Record<string, string> = { '“': '”', '‘': '’' }

function at(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index
  return pattern.exec(text)
}

interface Assignment {
  name: string
  secrecy: Secrecy
  link: Link
  /** The link as it is written. */
  between: string
  /** The few characters before the name. */
  before: string
}

interface Value {
  start: number
  end: number
  isQuoted?: boolean
}

/** To its closing quote or, in a text that was cut, to the end of the line. */
function quotedAt(text: string, index: number): Value | undefined {
  const [opening, escapes = '', quote = ''] = at(OPENING, text, index) ?? []
  if (!opening) return undefined
  const [start, closer] = [index + opening.length, escapes + (CLOSERS[quote] ?? quote)]
  let end = start
  while (end < text.length && text[end] !== '\n' && !text.startsWith(closer, end))
    end += text[end] === '\\' && !escapes ? 2 : 1
  return { start, end: Math.min(end, text.length), isQuoted: true }
}

function bareAt(text: string, index: number, { link, before }: Assignment): Value {
  if (link === 'element') {
    const content = text.slice(index, text.indexOf('<', index)).replace(/\]\]>$/, '')
    return { start: index, end: index + content.trimEnd().length, isQuoted: true }
  }
  const start = index + (at(SCHEME, text, index)?.[0].length ?? 0)
  const word = at(BARE, text, start)?.[0] ?? ''
  // In a query or a connection string, the next field follows at once.
  const stop = /[?&]$/.test(before) ? /[&#]|,\w+=/ : before.endsWith(';') ? /;/ : /[;&,][A-Za-z_ ]{2,20}=|<\//
  let end = word.search(stop) < 0 ? word.length : word.search(stop)
  while (end > 1 && ',;.:)]}'.includes(word.charAt(end - 1))) end--
  if (/^(?:[^(]*\([^()]+\)|[^[]*\[[^[\]]+\]|[^{]*\{[^{}]+\})$/.test(word.slice(0, Math.min(end + 1, 300)))) end++
  return { start, end: start + Math.min(end, word.length) }
}

/** Without quotes, a value may as well be a variable, a type or the next word of a sentence. */
function isBareSecret(value: string, endsLine: boolean, { name, secrecy, link, between, before }: Assignment): boolean {
  const isSetting = between === '=' && (isShouted(name) || /[?&;]$|-D[\w.]*$/.test(before))
  if (/^<[a-z]+$/i.test(value)) return false
  // What stands in brackets tells a call from a password that has them.
  const [, callee = '', inside = ''] = /^([\w.]{0,100})[([{]([^)\]}]*)/.exec(value) ?? []
  if (/^[A-Za-z\d]+$/.test(inside) && looksRandom(inside)) return true
  if (
    isSetting &&
    secrecy === 'password' &&
    inside &&
    !/[._]|[a-z][A-Z]|^(?:get|read|load|str|env|input|arg)/.test(callee)
  )
    return true
  if (isSetting || name.startsWith('-'))
    return !/^[a-zA-Z_.]+[([]|^[A-Z_]{4,}$(?<=PASSWORD|TOKEN|KEY|SECRET)/.test(value)
  if (CODE.test(value) || (name === 'PASS' && link === 'assigned')) return false
  const isName = /^[a-zA-Z_$]+\d?$/.test(value) && !looksRandom(value)
  if (!isName) return looksMadeUp(value) || value.length >= 6 || secrecy === 'password'
  const words = wordsOf(value)
  const namesSecret = secrecyOf(value) && (words.length > 1 || words[0] === wordsOf(name).at(-1))
  if (namesSecret && !(between.includes(':') && /^[a-z]+(?:_[a-z]+){2}/.test(value))) return false
  if (between === '=' && !/[(,] ?$/.test(before)) return secrecy === 'password' || value.length >= 12
  return endsLine && (secrecy === 'password' || /^[a-z]{12,}$/.test(value)) && !before.endsWith('.')
}

function isLinked(value: string, isQuoted: boolean, { name, secrecy, link, between, before }: Assignment): boolean {
  if (name.startsWith('-')) return !name.startsWith('--no-')
  if (link === 'wrapped') return isQuoted || looksRandom(value)
  if (link === 'compared') return looksMadeUp(value)
  if (link === 'argument') return looksMadeUp(value) && (!between.includes(',') || /[([]\\*["']$/.test(before))
  if (link !== 'spaced') return true
  if (/\bENV $/.test(before)) return true
  if (secrecy === 'maybe' || /^\w+:\/\/|[(<[{]|\.[a-z]{2,4}$|:\d+$/.test(value)) return false
  if (secrecy !== 'password') return looksRandom(value)
  return looksMadeUp(value) || (isQuoted && name === 'PASSWORD') || (/^\d{6,}$/.test(value) && between.includes('is'))
}

function secretAt(text: string, index: number, assignment: Assignment): Value & { isSecret: boolean } {
  const found = (assignment.link !== 'element' && quotedAt(text, index)) || bareAt(text, index, assignment)
  const { end, isQuoted = false } = found
  const start = found.start + ((isQuoted && at(SCHEME, text, found.start)?.[0].length) || 0)
  const value = text.slice(start, end)
  const { name, secrecy, between, before } = assignment
  const isLiteral = isLinked(value, isQuoted, assignment) && isSecretValue(value, secrecy) && !isOrdinary(name, value)
  // `print("Password: " + value + "\n")` has code between its quotes.
  if (!isLiteral || isQuoted)
    return { start, end, isSecret: isLiteral && !/^(?:\s*[+,.%]\s|\s*[)\]}]|\s+\+|,\\?["']?$)/.test(value) }
  // YAML and INI files need no quotes around several words.
  const mayGoOn = secrecy === 'password' && between !== '=' && /[:=]/.test(between) && /(?:^|\n|\\n|  )$/.test(before)
  const rest = mayGoOn && !CODE.test(value) && at(REST_OF_LINE, text, end)?.[0]
  if (rest && !PROSE.test(value + rest) && !/^[A-Z][a-z]/.test(name))
    return { start, end: end + rest.length, isSecret: true }
  return { start, end, isSecret: isBareSecret(value, at(LINE_END, text, end) !== null, assignment) }
}

export function* assignments(text: string): Iterable<Span> {
  for (let hint = at(HINT, text, 0), next = 0; hint; hint = at(HINT, text, next)) {
    next = hint.index + hint[0].length
    const linked = at(LINK, text, next)
    if (!linked) continue
    const name = (at(NAME_START, text, hint.index)?.[1] ?? '') + hint[0]
    const secrecy = secrecyOf(name)
    if (!secrecy) continue
    const link = Object.keys(LINKS).find((known): known is Link => linked.groups?.[known] !== undefined) ?? 'spaced'
    const before = text.slice(Math.max(0, next - name.length - 12), next - name.length)
    const assignment = { name, secrecy, link, between: linked[0], before }
    const { start, end, isSecret } = secretAt(text, next + linked[0].length, assignment)
    if (isSecret) yield { start, end, kind: 'secret' }
    // A long value is not read twice.
    if (isSecret || end - start > 200) next = end
  }
}
