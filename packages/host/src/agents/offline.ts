/** DSH's sandbox policy has no word for the network, but two of the programs that it runs commands in do. */
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { basename } from 'node:path'
import { promisify } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { originalOf } from '@dsh-debugger/cordis-internals'
import type { Agent } from '../dsh/agents.ts'
import { dshService } from '../dsh/services.ts'
import type { Confined, Execution, SandboxRunner } from '../dsh/tools.ts'
import { wrapMethod } from '../dsh/wrap-method.ts'

export const SHELL_TOOLS = ['bash', 'pwsh']
/** These reach out from the host's own process, where no sandbox is. */
const NETWORK_TOOL = /^(?:web_|mcp__)/
const TRIAL_TIMEOUT_MS = 15_000
const DENIED = 'This session is a fork that has no network, and this call could reach it.'

function withoutNetwork(confined: Confined): Confined {
  const [program = '', ...args] = confined.argv
  if (basename(program) === 'bwrap') return { ...confined, argv: [program, '--unshare-net', ...args] }
  const isSeatbelt = basename(program) === 'sandbox-exec' && args[0] === '-p'
  return isSeatbelt ? { ...confined, argv: [program, ...args.with(1, `${args[1]} (deny network*)`)] } : confined
}

/** Whether a confined command runs, and then fails to reach a port that we have opened on loopback. */
async function closesNetwork(runner: SandboxRunner): Promise<boolean> {
  const server = createServer((socket) => socket.destroy())
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const address = server.address()
    const port = typeof address === 'object' && address?.port
    const script = `(exec 3<>/dev/tcp/127.0.0.1/${port}) 2>&1 | grep -qi 'refused\\|not permitted' && echo closed`
    const open = await runner.confine(['bash', '-c', script], { mode: 'read-only', workspaceRoot: tmpdir() })
    const closed = withoutNetwork(open)
    if (closed === open) return false
    const [program = '', ...args] = closed.argv
    const options = { timeout: TRIAL_TIMEOUT_MS, env: { PATH: process.env.PATH, LC_ALL: 'C' } }
    return (await promisify(execFile)(program, args, options)).stdout.includes('closed')
  } catch {
    return false
  } finally {
    server.close()
  }
}

/** Why commands cannot be kept off the network on this machine, if they cannot. */
export async function whyNetworkStaysOpen(ctx: Context): Promise<string | undefined> {
  const runner = dshService(ctx, 'sandbox')
  if (runner && process.platform !== 'win32' && (await closesNetwork(runner))) return undefined
  return `DSH cannot keep commands off the network here${process.platform === 'linux' ? ', without bubblewrap' : ''}.`
}

export function isConfined(ctx: Context, agent: Agent, service: 'fs' | 'shell'): boolean {
  return Boolean((dshService(ctx, 'agentPresets')?.serviceFor(agent, service) ?? dshService(ctx, service))?.sandboxMode)
}

const offline = new Set<string>()
let stopGuarding: (() => void) | undefined

/** For a session and its subagents, until the returned function is called. It outlasts an unload, as a fork does. */
export function keepOffline({ root }: Context, sessionId: string): () => void {
  offline.add(sessionId)
  stopGuarding ??= guardOffline(root)
  return () => {
    if (!offline.delete(sessionId) || offline.size) return
    stopGuarding?.()
    stopGuarding = undefined
  }
}

function guardOffline(root: Context): () => void {
  function isOffline(id: string | undefined): boolean {
    if (id === undefined || offline.has(id)) return id !== undefined
    const header = dshService(root, 'sessions')?.get(id)?.header
    return header?.origin === 'subagent' && isOffline(header.parentSession)
  }
  function runsUnconfined(agent: Agent): boolean {
    const mode = dshService(root, 'sandboxPolicy')?.resolve({ session: agent.session }).mode
    return mode === 'danger-full-access' || !isConfined(root, agent, 'shell')
  }
  function beforeCall({ agent, name }: Execution, next: () => Promise<object>): object {
    if (!agent || !isOffline(agent.session.id)) return next()
    const reachesOut = NETWORK_TOOL.test(name) || (SHELL_TOOLS.includes(name) && runsUnconfined(agent))
    return reachesOut ? { kind: 'deny', reason: DENIED } : next()
  }

  const runner = dshService(root, 'sandbox')
  const stops = [
    root.events.on('tools/pre-execute', beforeCall, { global: true, prepend: true }),
    runner &&
      wrapMethod(originalOf(runner), 'confine', (confine, _argv, policy) => {
        const confined = confine()
        if (!isOffline(policy.sessionId)) return confined
        return 'argv' in confined ? withoutNetwork(confined) : confined.then(withoutNetwork)
      }),
  ]
  return () => stops.forEach((stop) => stop?.())
}
