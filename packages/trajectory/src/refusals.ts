/** Calls that never ran, as far as a log shows it. */
import { REFUSED_BY_USER } from '@dsh-debugger/protocol/sessions'
import type { Call } from './fold/model.ts'

const SHELL = /bash|pwsh|shell|exec_command|terminal/i
/** What DSH's shell tools throw by themselves, with no code. */
const SHELLS_OWN =
  /^Error: (?:invalid (?:command|description|timeoutMs|escalation|justification)\b|sandbox escalation to |sandbox_permissions is |run_in_background is |background jobs unavailable|(?:tool-bash|tool-pwsh|bash-local|pwsh-local): |spawn |E[A-Z]{3,}: )/
const NOT_LET_THROUGH = 'Error: The debugger held this call'
const REJECTED_IN_DSH = /^Error: the user rejected /

/** Who refused the call when asked: at DSH's approval, or at a breakpoint of ours. */
export function refuserOf({ row: { approval, result }, result: message }: Call): 'user' | 'nobody' | undefined {
  const text = message?.isError ? message.text : ''
  if (result?.code === 'USER_DECLINED' || text.startsWith(`Error: ${REFUSED_BY_USER}`) || REJECTED_IN_DSH.test(text))
    return 'user'
  if (text.startsWith(NOT_LET_THROUGH)) return 'nobody'
  if (approval === undefined || approval.startsWith('allowed')) return undefined
  return approval === 'unavailable' ? 'nobody' : 'user'
}

export const lacksSandbox = ({ result }: Call): boolean =>
  Boolean(result?.isError && /^Error: .{0,120}no sandbox backend is usable/.test(result.text))

/** DSH logs a denial as an error with no code, as it does a tool's own throw. */
export function mayBeDenied(call: Call): boolean {
  const { status, result } = call.row
  return status === 'error' && !result?.code && !result?.exitCode && !refuserOf(call) && !lacksSandbox(call)
}

/** Only for a shell can the two be told apart, because a command that ran and failed has an exit code and is no error. */
export function looksDenied(call: Call): boolean {
  return mayBeDenied(call) && SHELL.test(call.row.name) && !SHELLS_OWN.test(call.result?.text ?? '')
}
