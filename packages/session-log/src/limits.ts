import { DebuggerError } from '@dsh-debugger/protocol'

const MIB = 1024 * 1024

export const LIMITS = { file: 1024 * MIB, 'decoded log': 2048 * MIB, 'decoded frame': 1024 * MIB, line: 128 * MIB }

/** Of tool definitions and nested calls' arguments. A record past it is left out. */
export const MAX_DEPTH = 200

export function tooLarge(what: keyof typeof LIMITS): DebuggerError {
  return new DebuggerError('limit-exceeded', `The ${what} is larger than the limit of ${LIMITS[what] / MIB} MiB.`)
}
