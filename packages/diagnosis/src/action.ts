import { parseArguments, type Call, type Step } from '@dsh-debugger/trajectory'

/** `check` is a shell command that runs something, and `look` anything that only reads. */
export type Effect = 'look' | 'change' | 'check' | 'other'

const SHELL = /bash|pwsh|shell|exec_command|terminal/i
const CHANGES = /(^|[^a-z])(edit|write|patch|replace|create|insert|delete)|(Edit|Write)$/
const LOOKS = /(^|[^a-z])(read|grep|glob|search|view|list|ls)([^a-z]|$)/i

const LOOKING_PROGRAMS = new Set(
  `ls cat head tail wc echo printf pwd cd find grep egrep rg diff cmp test [ which type command stat file du df tree env
  date sort uniq cut tr awk sed seq sleep true git basename dirname realpath nl od uname whoami`.split(/\s+/),
)
const CHANGING_PROGRAMS = new Set('mkdir rm rmdir mv cp touch chmod ln tee'.split(' '))
const WRITES =
  /(?:^|[^\d&>=-])>{1,2}\s*(?!&|\/dev\/null)|\bsed\s+-\w*i|\bgit\s+(?:add|commit|checkout|apply|restore|stash)\b/

/** Arguments that say why a call is made, and not what it is made on. */
const COMMENTS = new Set(['description', 'justification', 'reason', 'explanation', 'label', 'title'])
const MAX_VALUE_LENGTH = 400

/** A tool call, with what detectors ask of it. */
export class Action {
  readonly call: Call
  readonly step: Step
  /** Its place among the run's actions. */
  readonly index: number
  readonly name: string
  /** Flagged as an error, or a non-zero exit. */
  readonly failed: boolean
  readonly succeeded: boolean
  #values: [key: string, value: string][] | undefined
  #effect: Effect | undefined
  #signature: string | undefined

  constructor(call: Call, step: Step, index: number) {
    const { name, status, result } = call.row
    this.call = call
    this.step = step
    this.index = index
    this.name = name
    this.failed =
      status === 'error' || Boolean(result?.exitCode) || this.hasMarker(/^\[(?:sandbox: .*denied|timed out)/)
    this.succeeded = status === 'ok' && !this.failed
  }

  get code(): string {
    return this.call.row.result?.code ?? ''
  }

  get output(): string {
    return this.call.result?.text ?? ''
  }

  /** Its arguments' strings and numbers, each with its key, without those that only comment. */
  get values(): [key: string, value: string][] {
    const { args, argsTruncated } = this.call.row
    return (this.#values ??= leavesOf(argsTruncated ? parseArguments(this.call.arguments) : args, ''))
  }

  /** The same for two calls that would do the same. */
  get signature(): string {
    return (this.#signature ??= `${this.name} ${this.values
      .map(([key, value]) => `${key}=${value}`)
      .sort()
      .join('\0')}`)
  }

  /** Of a shell tool. */
  get command(): string | undefined {
    return commandOf(this.name, this.values)
  }

  /** It came to its end, and worked. A command that goes on in the background has not shown that yet. */
  get isSurelyDone(): boolean {
    const isDetached = this.values.some(([key, value]) => key === 'run_in_background' && value === 'true')
    return this.succeeded && !isDetached && !this.hasMarker(/^\[still running/)
  }

  get effect(): Effect {
    return (this.#effect ??= effectOf(this.name, this.values))
  }

  /** The values short enough to name a thing, where long ones are content. */
  get targets(): string[] {
    return this.values.map(([, value]) => value).filter((value) => value.length <= MAX_VALUE_LENGTH)
  }

  /** Whether one of the bracketed lines with which a shell tool ends its result matches. */
  hasMarker(marker: RegExp): boolean {
    const { output } = this
    if (!output.endsWith(']') || !SHELL.test(this.name)) return false
    return output
      .slice(-1000)
      .split('\n')
      .slice(-4)
      .some((line) => marker.test(line))
  }
}

function leavesOf(value: unknown, key: string): [string, string][] {
  if (Array.isArray(value)) return value.flatMap((member) => leavesOf(member, key))
  if (typeof value !== 'object' || value === null) return [[key, String(value)]]
  return Object.entries(value).flatMap(([name, member]) => (COMMENTS.has(name) ? [] : leavesOf(member, name)))
}

function commandOf(tool: string, values: [string, string][]): string | undefined {
  if (!SHELL.test(tool)) return undefined
  const parts = values.filter(([key]) => key === 'command' || key === 'cmd').map(([, value]) => value)
  // A command given as a list is a shell, its flags and then the script.
  return parts.length > 1 && parts[0]?.endsWith('sh') ? parts.at(-1) : parts.join(' ')
}

function effectOf(tool: string, values: [string, string][]): Effect {
  const command = commandOf(tool, values)
  if (command !== undefined) return effectOfCommand(command)
  if (values.some(([key, value]) => key === 'command' && value === 'view')) return 'look'
  if (CHANGES.test(tool) && !/todo|goal|plan/i.test(tool)) return 'change'
  return LOOKS.test(tool) ? 'look' : 'other'
}

function effectOfCommand(command: string): Effect {
  const bare = command.slice(0, 4000).replace(/<<[^]*|'[^']*'|"[^"]*"/g, '')
  const programs = bare.split(/&&|\|\||[;|\n]/).flatMap((part) => /^\s*\(?(?:\w+=\S*\s+)*(\S+)/.exec(part)?.[1] ?? [])
  if (programs.some((program) => !LOOKING_PROGRAMS.has(program) && !CHANGING_PROGRAMS.has(program))) return 'check'
  return WRITES.test(bare) || programs.some((program) => CHANGING_PROGRAMS.has(program)) ? 'change' : 'look'
}
