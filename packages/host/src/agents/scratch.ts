import { randomUUID } from 'node:crypto'
import { rm, rmdir } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { ScratchAgent, ToolCall } from '@dsh-debugger/protocol/host'
import { approvalPolicy, confinement, isReadOnly, movedDirectoryAt, moveTo } from '@dsh-debugger/session-log/seeds'
import type { Draft, Header, Log } from '@dsh-debugger/session-log/seeds'
import type { Agent, Persistence } from '../dsh/agents.ts'
import { dshService, neededService } from '../dsh/services.ts'
import { outcomeOf, type ExecutionResult } from '../dsh/tools.ts'
import { createLike, defaultSelection } from './create.ts'
import { isConfined, keepOffline, SHELL_TOOLS, whyNetworkStaysOpen } from './offline.ts'

/** The stock tools that act through nothing but the file and shell services, which DSH's sandbox confines. */
const CONFINABLE = [...SHELL_TOOLS, 'read', 'write', 'edit', 'glob', 'grep', 'todo_write']
const NEEDS_READING = ['write', 'edit']

function whyUnconfined(ctx: Context, agent: Agent, toolName: string): string | undefined {
  if (!CONFINABLE.includes(toolName))
    return `DSH's sandbox does not bound what it does. These can be rerun: ${CONFINABLE.join(', ')}.`
  const open = (['fs', 'shell'] as const).find((name) => !isConfined(ctx, agent, name))
  return open && `this session's preset has no sandbox around its ${open === 'fs' ? 'files' : 'shell'}.`
}

async function deleteLog(persistence: Persistence | undefined, header: Header): Promise<void> {
  const folder = dirname(persistence?.locate?.(header)?.path ?? '')
  if (basename(folder) !== header.id) return
  await rm(folder, { recursive: true, force: true })
  await rmdir(dirname(folder)).catch(() => {})
}

/** A folder of the workspace becomes the same folder of the copy. One outside it stays what it is. */
function inCopy(folder: string, workspace: string, copy: string): string {
  const path = relative(workspace, folder)
  return path.split(sep)[0] === '..' || isAbsolute(path) ? folder : join(copy, path)
}

export async function createScratch(ctx: Context, source: Log, cwd: string, callSeq: number): Promise<ScratchAgent> {
  const tools = neededService(ctx, 'tools')
  const persistence = dshService(ctx, 'sessionPersistence')
  const sessions = neededService(ctx, 'sessions')
  // The sidebar leaves out a subagent.
  const recipe = { sessionId: `rerun-${randomUUID()}`, meta: { cwd, origin: 'subagent' } }
  const { agent, dispose } = await createLike(ctx, source, { ...recipe, selection: defaultSelection(ctx) })
  const { session } = agent
  const append = ({ type, data }: Draft): unknown => session.append(type, data)
  confinement(isReadOnly(source)).forEach(append)
  const folder = movedDirectoryAt(source, callSeq)
  if (folder) append(moveTo(inCopy(folder, source.header.cwd ?? cwd, cwd)))

  const execute = ({ callId, name, args }: ToolCall, signal: AbortSignal): Promise<ExecutionResult> =>
    tools.execute({ callId, name, arguments: args, agent, signal })
  let reconnect: (() => void) | undefined

  return {
    whyUnconfined: (toolName) => whyUnconfined(ctx, agent, toolName),
    async goOffline(toolName) {
      if (!SHELL_TOOLS.includes(toolName)) return undefined
      const why = await whyNetworkStaysOpen(ctx)
      if (!why) reconnect ??= keepOffline(ctx, session.id)
      return why
    },
    async approve({ callId, name }, reason, signal) {
      append(approvalPolicy('ask'))
      const answer = await dshService(ctx, 'approval')?.request({ agent, toolName: name, callId, reason, signal })
      return answer === 'allowed-once'
    },
    async execute(call, signal) {
      // So that a call cannot ask its way out of the sandbox.
      append(approvalPolicy('never'))
      // DSH lets an agent change only a file that it has read.
      const file: unknown = NEEDS_READING.includes(call.name) && Reflect.get(Object(call.args), 'file_path')
      if (file)
        await execute({ callId: `${call.callId}-read`, name: 'read', args: { file_path: file, limit: 1 } }, signal)
      return outcomeOf(await execute(call, signal))
    },
    async dispose() {
      reconnect?.()
      // A write still queued would bring the log back.
      await Promise.resolve()
        .then(() => sessions.flush(session))
        .catch(() => {})
      await dispose()
      await deleteLog(persistence, session.header)
    },
  }
}
