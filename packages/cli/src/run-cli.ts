import type { ErrorBody, OperationDescriptor } from '@dsh-debugger/protocol'
import { CommanderError } from 'commander'
import type { CliApp, GlobalFlags } from './app.ts'
import { createProgram, globalFlagsOf, type Invocation } from './program.ts'

interface Parsed {
  flags: GlobalFlags
  invocation?: Invocation
  error?: CommanderError
}

function parse(app: CliApp, operations: OperationDescriptor[], argv: string[]): Parsed {
  let invocation: Invocation | undefined
  const program = createProgram(app, operations, (what) => (invocation = what))
  try {
    program.parse(argv, { from: 'user' })
    return { flags: globalFlagsOf(program), invocation }
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    const printedHelp = error.exitCode === 0 || error.code === 'commander.help'
    return { flags: globalFlagsOf(program), error: printedHelp ? undefined : error }
  }
}

function fail(error: ErrorBody): number {
  process.stderr.write(`${JSON.stringify({ error })}\n`)
  return 1
}

function usageError({ message }: CommanderError, app: CliApp): ErrorBody {
  // A mistyped flag is echoed, and its value may be the token.
  const reason = message
    .replace(/^error: /, '')
    .replace(/('--[^=']*)=[^\n]*'/, "$1'")
    .replace(/\s*\n/g, ' ')
  return { code: 'invalid-arguments', message: `${reason.replace(/\.$/, '')}. See ${app.name} --help.` }
}

/** Runs one command and returns its exit code. `argv` holds the arguments alone. */
export async function runCli(app: CliApp, argv: string[]): Promise<number> {
  // A reader that has seen enough, such as `head`, is no error.
  process.stdout.on('error', () => {})
  try {
    let parsed = parse(app, app.operations, argv)
    if (parsed.error?.code === 'commander.unknownCommand') {
      const { withHostOperations } = await import('./execute.ts')
      // With no host to ask, the command is simply unknown; a host that was named must answer.
      const operations = await withHostOperations(app, parsed.flags).catch((error: unknown) => {
        if (parsed.flags.endpoint !== undefined) throw error
      })
      if (operations) parsed = parse(app, operations, argv)
    }
    if (parsed.error) return fail(usageError(parsed.error, app))
    if (!parsed.invocation) return 0
    const { execute } = await import('./execute.ts')
    process.stdout.write(await execute(app, parsed.invocation, parsed.flags))
    return 0
  } catch (error) {
    const { toErrorBody } = await import('@dsh-debugger/protocol')
    return fail(toErrorBody(error))
  }
}
