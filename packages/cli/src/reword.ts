import { DebuggerError, isDebuggerError, type OperationDescriptor } from '@dsh-debugger/protocol'
import { commandFormOf } from './parameters.ts'

const INVALID = /^Invalid arguments for [^:]+: (.*)$/s

/** The registry names an operation and its inputs. Whoever typed a command knows them as its words and flags. */
export function inCommandWords(error: unknown, operation: OperationDescriptor): unknown {
  if (!isDebuggerError(error)) return error
  const { words, positionals, flags } = commandFormOf(operation)
  const command = words.join(' ')
  const typed = new Map([...positionals, ...flags].map(({ key, usage }) => [key, usage.split(' ')[0]]))
  const [, reasons] = INVALID.exec(error.message) ?? []
  const message = reasons
    ? `Invalid arguments for ${command}: ${reasons.replace(/(?<=^|; )\w+(?= must | is |[.:])/g, (key) => typed.get(key) ?? key)}`
    : error.message.replace(new RegExp(`^${operation.name}(?= )`), command)
  return new DebuggerError(error.code, message, { cause: error })
}
