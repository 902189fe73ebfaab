/** What a value says of itself. */
import { isSecretName, secrecyOf, wordsOf, type Secrecy } from './names.ts'

const REFERENCE =
  /^(?:\$[{(]|\$(?:[A-Z_][A-Z\d_]*|[a-z_][a-zA-Z_]*|\d|env:\w+)$|\{\{|#?\{[\w.]*\}(?:\W\{[\w.]*\})?$|\/\^|%(?:s(?::%s)?|\w+%|\(\w+\)s)$|<[^<>]*>$|<%|process\.env|os\.environ|!!js|\[(?:REDACTED|hidden|left out))/
const PLACEHOLDER = /^(?:(?:sk-)?(?:[*•.…]+|x{3,})|your[ _-][a-z _-]*|[\W_]{1,3})$/i
const KEYWORD =
  /^(?:str|string|int|integer|number|bool|boolean|bytes|text|any|unknown|object|void|undefined|null|nil|none|true|false|yes|no|on|off|required|optional|include|omit|same-origin|await|new|async|function|self|this|bearer|basic|buffer|value|default|empty|unset|missing|invalid)$/i
const PATH = /^(?:~|\.{1,2}|[A-Za-z]:)?(?:[\\/]{1,2}[\p{L}\p{N}_.@ -]{1,64}){1,30}[\\/]?$/u

/** It stands for a secret, and is none. */
export const isReference = (value: string): boolean =>
  (REFERENCE.test(value) && !looksRandom(/^[{<]([A-Za-z\d]+)[}>]$/.exec(value)?.[1] ?? '')) || PLACEHOLDER.test(value)

/** Base64 can begin with a slash too. */
export const isPath = (value: string): boolean =>
  value.length < 1000 &&
  PATH.test(value) &&
  (/^(?:\/[a-z]+(?:\/|$)|\/Users\/|[~.]|.:)/.test(value) || !looksMadeUp(value))

/** No word, name, number or version. */
export function looksMadeUp(value: string): boolean {
  if (value.length < 6 || /\s/.test(value) || !/[A-Za-z]/.test(value)) return false
  if (/\d/.test(value))
    return !/^(?:v?[\d.]+[a-z]{0,5}|(?:sha|md|utf|aes|rsa|ed|base|[ehr]s|u?int|oauth|argon)-?\d+\w{0,4})$/i.test(value)
  return /^[\w+/=-]{16,}$/.test(value) && wordsOf(value).length * 3 > value.length
}

/** As a generated key is, and no name with a number in it. */
export function looksRandom(value: string): boolean {
  if (value.length < 12 || !looksMadeUp(value)) return false
  return (value.match(/[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0) >= 3 || wordsOf(value).length * 3 > value.length
}

/** Whether literal text, given to a name of this secrecy, is a secret. */
export function isSecretValue(value: string, secrecy: Secrecy): boolean {
  if (!value.trim() || isReference(value) || KEYWORD.test(value) || isPath(value)) return false
  if (secrecy === 'maybe')
    return looksRandom(value) && !/^\w+:\/\/[^/]*\/?$|[(<[{].*[)>\]}]|\.[a-z]{2,4}$/.test(value.slice(0, 300))
  // A label, a message, or the name of the variable that has it.
  if (/^[A-Za-z ,.:!?'-]+$/.test(value) && value.includes(' ') && /\b(?:password|token|key|the|is|not)\b/i.test(value))
    return false
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(value) && secrecyOf(value)) return false
  if (secrecy === 'token' && /^[a-z]{3,}(?:[A-Z][a-z]{2,}){1,5}$/.test(value)) return false
  if (secrecy === 'password') return !/^(?:Password|[\p{Script=Han}\p{P}]*密码[\p{Script=Han}\p{P}]*)$/u.test(value)
  return (
    !/^(?:\d{1,5}|[a-z]{2,7}|[A-Z][a-z]{1,10})$/.test(value) &&
    !(/^[a-zA-Z_-]{1,16}$/.test(value) && isSecretName(value))
  )
}

const VERSION = /^(?:workspace:)?([~^]|[<>]=? ?)?\d{1,4}\.(?:\d{1,4}|x)\.(?:\d{1,4}|x)(?:-[a-z]+[.\d]{0,6})?$/
/** A pass over something, and a token that marks a place in a list or in a text. */
const STAGE =
  /\b(?:first|second|third|last|final|next|current|single|multi|render|shadow|depth|lighting|compute|compiler?|optimi[sz]ation|lint|forward|backward|low|high|band) pass$/
const MARKER = /\b(?:page|next|prev|continuation|pagination|cursor|[be]os|pad|unk|sep|stop) token$/

/** Whether the name only sounds like a secret's, and the value bears that out. */
export function isOrdinary(name: string, value: string): boolean {
  const version = VERSION.exec(value)
  const isPackage = /^[@a-z][a-z\d/.-]*$/.test(name) && !/^(?:password|passwd|pass|pwd|secret|token)$/.test(name)
  if (version && isPackage) return Boolean(version[1]) || secrecyOf(name) !== 'password'
  const words = wordsOf(name).join(' ')
  if (STAGE.test(words)) return /^(?:[A-Za-z_ -]{1,24}|\d{1,3})$/.test(value) && !looksMadeUp(value)
  return MARKER.test(words) && value.length < 16 && !looksRandom(value)
}
