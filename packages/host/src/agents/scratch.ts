import { randomUUID } from 'node:crypto'
import { rm, rmdir } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { ScratchAgent, ToolCall } from '@dsh-debugger/protocol/host'
import { createLike, defaultSelection } from './create.ts'
import { is, outcomeOf, type Agent, type Execution, type ExecutionResult, type Log } from './dsh.ts'
import type { Header, Persistence, Presets } from './dsh.ts'

/** The stock tools that act through nothing but the file and shell services, which DSH's sandbox confines. */
const CONFINABLE = ['bash', 'pwsh', 'read', 'write', 'edit', 'glob', 'grep', 'todo_write']
const NEEDS_READING = ['write', 'edit']

function whyUnconfined(ctx: Context, agent: Agent, toolName: string): string | undefined {
  if (!CONFINABLE.includes(toolName))
    return `DSH's sandbox does not bound what it does. These can be rerun: ${CONFINABLE.join(', ')}.`
  const presets: Presets | undefined = ctx.get('agentPresets')
  const open = ['fs', 'shell'].find((name) => !(presets?.serviceFor(agent, name) ?? ctx.get(name))?.sandboxMode)
  return open && `this session's preset has no sandbox around its ${open === 'fs' ? 'files' : 'shell'}.`
}

async function deleteLog(persistence: Persistence | undefined, header: Header): Promise<void> {
  const folder = dirname(persistence?.locate?.(header)?.path ?? '')
  if (basename(folder) !== header.id) return
  await rm(folder, { recursive: true, force: true })
  await rmdir(dirname(folder)).catch(() => {})
}

export async function createScratch(ctx: Context, source: Log, cwd: string): Promise<ScratchAgent> {
  const tools: { execute(execution: Execution): Promise<ExecutionResult> } = ctx.get('tools')
  const persistence: Persistence | undefined = ctx.get('sessionPersistence')
  const sessions = ctx.get('sessions')
  // The sidebar leaves out a subagent.
  const recipe = { sessionId: `rerun-${randomUUID()}`, meta: { cwd, origin: 'subagent' } }
  const { agent, dispose } = await createLike(ctx, source, { ...recipe, selection: defaultSelection(ctx) })
  const { session } = agent
  const isReadOnly = source.events.findLast(is('sandbox/mode'))?.data.mode === 'read-only'
  session.append('sandbox/mode', { mode: isReadOnly ? 'read-only' : 'workspace-write' })
  // DSH decides on approvals only inside a turn.
  session.append('turn/start', { turn: 1 })

  const execute = ({ callId, name, args }: ToolCall, signal: AbortSignal): Promise<ExecutionResult> =>
    tools.execute({ callId, name, arguments: args, agent, signal })

  return {
    whyUnconfined: (toolName) => whyUnconfined(ctx, agent, toolName),
    async approve({ callId, name }, reason, signal) {
      session.append('approval/policy', { policy: 'ask' })
      const answer = await ctx.get('approval')?.request({ agent, toolName: name, callId, reason, signal })
      return answer === 'allowed-once'
    },
    async execute(call, signal) {
      // So that a call cannot ask its way out of the sandbox.
      session.append('approval/policy', { policy: 'never' })
      // DSH lets an agent change only a file that it has read.
      const file: unknown = NEEDS_READING.includes(call.name) && Reflect.get(Object(call.args), 'file_path')
      if (file)
        await execute({ callId: `${call.callId}-read`, name: 'read', args: { file_path: file, limit: 1 } }, signal)
      return outcomeOf(await execute(call, signal))
    },
    async dispose() {
      // A write still queued would bring the log back.
      await Promise.resolve()
        .then(() => sessions.flush(session))
        .catch(() => {})
      await dispose()
      await deleteLog(persistence, session.header)
    },
  }
}
