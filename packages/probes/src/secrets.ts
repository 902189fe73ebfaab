import { SECRET_NAME, SECRETS } from '@dsh-debugger/protocol/secrets'

const MAX_STRING = 4096
/** No pattern matches a shorter text. */
const MIN_SECRET = 8

const isSecretName = (name: string): boolean => SECRET_NAME.test(name) || /(?:cookies|secrets|pwd)$/i.test(name)

export function maskText(original: string, tokens: string[]): string {
  if (original.length < MIN_SECRET) return original
  let text = original
  for (const token of tokens) text = text.replaceAll(token, '[REDACTED:token]')
  for (const { kind, pattern, isHarmless } of SECRETS)
    text = text.replace(pattern, (value) => (isHarmless?.(value) ? value : `[REDACTED:${kind}]`))
  return text.slice(0, MAX_STRING)
}

/** A copy with secrets masked and long strings cut. `hasToken: true` gives nothing away, and stays. */
export function maskData(value: unknown, tokens: string[]): unknown {
  if (typeof value === 'string') return maskText(value, tokens)
  if (Array.isArray(value)) return value.map((item) => maskData(item, tokens))
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([key, inner]) => {
    const isSecret = inner !== null && typeof inner !== 'boolean' && isSecretName(key)
    return [
      /^[a-z]{0,19}$/i.test(key) ? key : maskText(key, tokens),
      isSecret ? '[REDACTED:secret]' : maskData(inner, tokens),
    ]
  })
  return Object.fromEntries(entries)
}

const PATH = String.raw`[\w$.?'"[\]-]+(?:\(['"\w-]*\))?`
/** Whether there is a value, its type or its length: never the value. */
const DERIVED = new RegExp(
  String.raw`^(?:(?:Boolean|bool|len|type)\(${PATH}\)|(?:!+|not |typeof )${PATH}|${PATH}(?:\.(?:length|size|type|kind)| (?:[!=]==?|is|is not|in) ${PATH}))$`,
)
const WHOLESALE = /\b(?:process\.env|os\.environ|(?:req|request|res|response)\.(?:body|headers))(?![\w.[?])/

export function looksSecret(name: string, expression: string): boolean {
  if (DERIVED.test(expression.trim())) return false
  const names = [name, ...(expression.match(/[\w-]+/g) ?? [])]
  return names.some(isSecretName) || WHOLESALE.test(expression) || maskText(expression, []) !== expression
}
