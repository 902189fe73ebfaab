export interface ScriptedCall {
  name: string
  /** A string is sent as it is, valid JSON or not. */
  args: object | string
  id?: string
}

/** One answer of the model, to one request. */
export interface Reply {
  reasoning?: string
  /** Streamed a word at a time. */
  text?: string
  calls?: ScriptedCall[]
  /** Replaces the finish reason, as with `length`. */
  finish?: string
  /** An HTTP status to fail with, or `disconnect` to drop the stream before its end. */
  fail?: number | 'disconnect'
  errorMessage?: string
  /** Nothing is sent until this settles. */
  after?: Promise<unknown>
  firstTokenMs?: number
  deltaMs?: number
}

export const words = (text = ''): string[] => text.match(/\s*\S+\s*/g) ?? []
const argumentText = ({ args }: ScriptedCall): string => (typeof args === 'string' ? args : JSON.stringify(args))

export function outputOf({ reasoning = '', text = '', calls = [] }: Reply): string {
  return reasoning + text + calls.map(argumentText).join('')
}

/** A call's arguments, in the pieces that they are streamed in. */
export const argumentParts = (call: ScriptedCall): string[] => argumentText(call).match(/.{1,24}/gsu) ?? []

export const finishOf = ({ finish, calls }: Reply): string => finish ?? (calls?.length ? 'tool_calls' : 'stop')
