import { DebuggerError, isDebuggerError, messageOf } from '@dsh-debugger/protocol'
import type { RemoteHost } from '@dsh-debugger/protocol/command-line'
import { attachSession, detachSession, listTargets } from '@dsh-debugger/protocol/runtime'

async function attach(host: RemoteHost): Promise<string> {
  const { targets } = await host.call(listTargets, {})
  const [target, another] = targets.filter(({ status }) => status === 'active')
  if (!target) throw new DebuggerError('no-active-target', 'The debugger in that DSH is reloading. Try again.')
  if (another) throw new DebuggerError('ambiguous-target', 'That host has more than one active runtime.')
  return (await host.call(attachSession, { targetId: target.targetId })).debugSessionId
}

/** Detaches however `use` ends, which also releases a profiler lease that the session holds. */
export async function inDebugSession<Value>(
  host: RemoteHost,
  use: (debugSessionId: string) => Promise<Value>,
): Promise<Value> {
  const debugSessionId = await attach(host)
  const detach = (): Promise<unknown> => host.call(detachSession, { debugSessionId })
  const value = await use(debugSessionId).catch(async (error: unknown) => {
    await detach().catch(() => {})
    throw error
  })
  await detach().catch((error: unknown) => {
    const hasEnded = isDebuggerError(error) && error.code === 'invalid-session'
    if (!hasEnded) throw new DebuggerError('detach-failed', `The debug session is left to expire. ${messageOf(error)}`)
  })
  return value
}
