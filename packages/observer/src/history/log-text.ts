import { inspect } from 'node:util'

const MAX_TEXT_LENGTH = 4000
const SHALLOW = { depth: 3, maxArrayLength: 20, maxStringLength: 500, breakLength: Infinity }

function show(value: unknown): string {
  if (value instanceof Error) return value.stack ?? value.message
  return typeof value === 'string' ? value : inspect(value, SHALLOW)
}

function fill(specifier: string, value: unknown): string {
  if (specifier === 'c') return ''
  if (specifier === 'd' || specifier === 'i') return String(Math.trunc(Number(value)))
  return specifier === 's' && value instanceof Error ? String(value) : show(value)
}

/** A logger call as Cordis's own format reads it. It never throws, since it runs inside that call. */
export function logText(args: readonly unknown[]): string {
  try {
    const [first, ...rest] = args
    const lead =
      typeof first === 'string'
        ? first.replace(/%([sdifoOcC%])/g, (whole, specifier: string) =>
            specifier === '%' ? '%' : rest.length ? fill(specifier, rest.shift()) : whole,
          )
        : show(first)
    const text = [lead, ...rest.map(show)].join(' ')
    // A slice would keep the whole of a long string alive.
    return text.length > MAX_TEXT_LENGTH ? `${structuredClone(text.slice(0, MAX_TEXT_LENGTH))}…` : text
  } catch {
    return '(a value that cannot be printed)'
  }
}
