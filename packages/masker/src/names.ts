/** `password` takes any value, `token` any but a short word, and `maybe` only one that looks made up. */
export type Secrecy = 'password' | 'token' | 'maybe'

/** Every secret name has one of these in it. */
export const NAME_HINT: RegExp = /pass|pw|secret|token|key|cred|auth|cookie|psk|salt|sig|webhook|sess|jwt|bearer|pat\b/i

const PASSWORD =
  /(?:passw(?:or)?d|passphrase|passcode|secret)$|^(?:db|ssh|require|store|key|root|user|admin|smtp)(?:pass|pwd?)$/
const SHORT_PASSWORD = /^(?:pass|pwd?|psk)$/
const TOKEN = /(?:token|(?:api|app|access|private|secret|auth)key)$|^(?:credentials?|authorization|masterauth)$/
const DOUBTFUL =
  /^(?:key|keys|auth|creds?|cookies?|secrets|passwords|tokens|salt|sig|signature|webhook|jwt|bearer|pat|\w*sessid|jsessionid)$/
const SECRET_KEY =
  /^(?:api|app|access|private|secret|auth|signing|encryption|master|licen[cs]e|account|client|subscription)$/
const PLAIN_KEY = /^(?:public|pub|primary|foreign|sort|cache|partition|storage|meta|object|idempotency|row|host|ctrl)$/
/** Says which one, or in what form. */
const VARIANT = /^(?:\d+|prod|production|dev|test|staging|live|local|old|new|value|base|b64|raw|hex|str|plain|data)$/
/** A fact about the secret. */
const ABOUT =
  /^(?:files?|path|dir|url|uri|endpoint|name|len|length|size|count|ttl|type|id|ids|header|env|var|field|prefix|pattern|regex|limit|at|ms|expiry|ref|sha|digest|algorithm|method|mode|provider|version|user|username|host|port|error|label|enabled|required|timeout)$/

export const wordsOf = (name: string): string[] =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase())

export const isShouted = (name: string): boolean => /^[A-Z_][A-Z\d_]+$/.test(name)

function secrecyOfWord(word: string, before: string | undefined, name: string): Secrecy | undefined {
  if (PASSWORD.test(word)) return 'password'
  if (SHORT_PASSWORD.test(word)) return before ? 'password' : 'token'
  if (TOKEN.test(word)) return 'token'
  if (word === 'key' && before) {
    if (PLAIN_KEY.test(before)) return undefined
    if (SECRET_KEY.test(before)) return 'token'
  }
  if (!DOUBTFUL.test(word)) return undefined
  return before && isShouted(name) && /^(?:key|auth|salt|pat)$/.test(word) ? 'token' : 'maybe'
}

/** How surely a value of this name is a secret. */
export function secrecyOf(name: string): Secrecy | undefined {
  if (name.length > 100 || !NAME_HINT.test(name)) return undefined
  const words = wordsOf(name)
  while (words.length > 1 && VARIANT.test(words.at(-1) ?? '')) words.pop()
  const each = words.map((word, at) => secrecyOfWord(word, words[at - 1], name))
  if (each.at(-1) || ABOUT.test(words.at(-1) ?? '')) return each.at(-1)
  return each.some((secrecy) => secrecy && secrecy !== 'maybe') ? 'maybe' : undefined
}

/** Whether the name alone says that its value is a secret. */
export function isSecretName(name: string): boolean {
  return (secrecyOf(name) ?? 'maybe') !== 'maybe' || /(?:cookies?|secrets)$/i.test(name)
}
