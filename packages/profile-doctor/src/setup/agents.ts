import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { DebuggerError, messageOf, systemCodeOf } from '@dsh-debugger/protocol'

/** Agents put this in their tool names, so permissions and prompts depend on it. */
export const SERVER_NAME = 'dsh-cordis-devtools'

interface Agent {
  title: string
  add: string[]
  /** For an agent that refuses to add a name twice. */
  remove?: string[]
}

const AGENTS = {
  codex: { title: 'Codex', add: ['mcp', 'add', SERVER_NAME] },
  claude: {
    title: 'Claude Code',
    add: ['mcp', 'add', '--transport', 'stdio', '--scope', 'user', SERVER_NAME],
    remove: ['mcp', 'remove', '--scope', 'user', SERVER_NAME],
  },
} satisfies Record<string, Agent>

const TIMEOUT_MS = 60_000

const quote = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)

function outputOf(error: unknown): string {
  const { stderr, stdout }: { stderr?: string; stdout?: string } = Object(error)
  return (stderr || stdout || messageOf(error)).trim().slice(0, 300)
}

/** Goes through the agent's own CLI, since the format of its config is its own affair. Returns the agent's title. */
export async function register(program: keyof typeof AGENTS, server: string[], signal: AbortSignal): Promise<string> {
  const { title, add, remove }: Agent = AGENTS[program]
  const run = (args: string[]): Promise<unknown> => {
    const running = promisify(execFile)(program, args, { signal, timeout: TIMEOUT_MS })
    running.child.stdin?.end()
    return running
  }
  const addition = [...add, '--', ...server]
  try {
    await run(addition).catch(async (error: unknown) => {
      if (!remove || !outputOf(error).includes('already exists')) throw error
      await run(remove)
      await run(addition)
    })
    return title
  } catch (error) {
    const cause = systemCodeOf(error) === 'ENOENT' ? `${program} is not on PATH` : outputOf(error)
    const command = [program, ...addition].map(quote).join(' ')
    throw new DebuggerError(
      'bootstrap-failed',
      `The profile is set up, but ${title} is not (${cause}). Run: ${command}`,
    )
  }
}
