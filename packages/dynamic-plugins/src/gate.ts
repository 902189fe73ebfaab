import { DebuggerError, type Call } from '@dsh-debugger/protocol'
import type { DynamicRunnerService, Version } from '@dsh-debugger/protocol/dynamic'

export function sessionOf({ caller }: Call): string {
  if (caller.kind === 'agent' && caller.sessionId) return caller.sessionId
  throw new DebuggerError('not-allowed', 'The cordis_* tools work only inside a session, and this call has none.')
}

/** Control and bidirectional characters could make the source read as something else. */
const visible = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (char) => `\\u{${char.charCodeAt(0).toString(16)}}`)

/** Where line breaks are collapsed, code after a `//` comment would otherwise read as part of it. */
const numbered = (source: string): string =>
  source
    .split('\n')
    .map((line, index) => `${index + 1}│ ${line}`)
    .join('\n')

function question({ name, purpose, code }: Version): string {
  const parts = [
    `Run code that the model wrote, with your full rights and outside the sandbox?\n${`${name}: ${purpose}`.replace(/\s+/g, ' ')}`,
    code.host !== undefined && `In the DSH process:\n${numbered(code.host)}`,
    code.client !== undefined && `In the browser:\n${numbered(code.client)}`,
  ]
  return visible(`${parts.filter(Boolean).join('\n\n')}\n`)
}

/** Returns only if this version may run now. */
export async function passGate(
  runner: DynamicRunnerService,
  version: Version,
  approved: Set<string>,
  call: Call,
): Promise<void> {
  const refuseIfReadOnly = (): void => {
    if (runner.mayWrite(sessionOf(call))) return
    throw new DebuggerError('not-allowed', 'This session is read-only or has no permission mode, so no code was run.')
  }
  refuseIfReadOnly()
  if (approved.has(version.packageId)) return
  const answer = call.caller.kind === 'agent' && (await call.caller.approve?.(question(version)).catch(() => false))
  if (answer !== true) {
    throw new DebuggerError('not-allowed', `${version.packageId} needs the user's approval, and did not get it.`)
  }
  // The mode may have changed while the question was open.
  refuseIfReadOnly()
  approved.add(version.packageId)
}
