import type { Gate, ToolOutcome } from '@dsh-debugger/protocol/host'
import type { CallResult } from '@dsh-debugger/protocol/intervention'
import { exitCodeOf, snippet } from '@dsh-debugger/trajectory'

const PREVIEW_LENGTH = 20_000

export function toCallResult(toolName: string, { isError, code, text }: ToolOutcome): CallResult {
  return {
    isError,
    code,
    message: isError ? snippet(text) : undefined,
    exitCode: exitCodeOf(toolName, text),
    contentPreview: snippet(text, PREVIEW_LENGTH),
    contentTruncated: text.length > PREVIEW_LENGTH || undefined,
  }
}

export const hasFailed = ({ call, outcome }: Gate): boolean =>
  outcome !== undefined && (outcome.isError || exitCodeOf(call?.name ?? '', outcome.text) !== undefined)
