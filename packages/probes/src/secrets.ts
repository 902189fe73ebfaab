import { isSecretName, Masker } from '@dsh-debugger/masker'

const MAX_STRING = 4096

const maskerOf = (tokens: string[]): Masker => new Masker({ credentials: { values: tokens } })

export const maskText = (text: string, tokens: string[]): string => maskerOf(tokens).text(text).slice(0, MAX_STRING)

/** A probe's data has no prose, so all that is under a secret's name goes. `hasToken: true` gives nothing away, and stays. */
function tidy(value: unknown): unknown {
  if (typeof value === 'string') return value.slice(0, MAX_STRING)
  if (Array.isArray(value)) return value.map(tidy)
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([key, inner]) => {
    const isSecret = inner !== null && typeof inner !== 'boolean' && isSecretName(key)
    return [key.slice(0, MAX_STRING), isSecret ? '[REDACTED:secret]' : tidy(inner)]
  })
  return Object.fromEntries(entries)
}

/** A copy with secrets masked and long strings cut. */
export function maskEvent<Event extends { label: string; data?: unknown }>(event: Event, tokens: string[]): Event {
  const { label, data } = maskerOf(tokens).data({ label: event.label, data: event.data })
  return { ...event, label: label.slice(0, MAX_STRING), data: tidy(data) }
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
