import type { Context } from '@deepseek-ai/cordis'
import { evidenceOf, type Finding } from '@dsh-debugger/protocol/runtime'

interface ToolResult {
  error?: { message?: string; info?: { code?: string } }
}

const MAX_TOOLS = 200

/** Only a field that the tool's schema requires is named: any other name may come from the result, which is content. */
const MISSING_FIELD = /missing required property "(?:value\.)?([^"]+)"/

export const name = 'debugger-host-tool-output'
export const inject = ['tools', 'debuggerObserver']

/** Reports tools whose result broke their own schema. */
export function apply(ctx: Context): void {
  const faults = new Map<string, { count: number; message: string }>()
  const onResult = ({ name: tool }: { name: string }, { error }: ToolResult): void => {
    if (error?.info?.code !== 'INVALID_TOOL_OUTPUT' || (faults.size >= MAX_TOOLS && !faults.has(tool))) return
    faults.set(tool, { count: (faults.get(tool)?.count ?? 0) + 1, message: error.message?.slice(0, 2000) ?? '' })
  }
  ctx.events.on('tools/result', onResult, { global: true })

  const observer = ctx.debuggerObserver
  ctx.effect(
    () =>
      observer.addFindings(({ content }) =>
        [...faults].map(([tool, { count, message }]): Finding => {
          const field = MISSING_FIELD.exec(message)?.[1]
          const problem = field ? `lacks the required field "${field}"` : 'breaks its own output schema'
          return {
            kind: 'tool-output-invalid',
            severity: 'error',
            ...observer.authorOf(tool, 'tools.register()'),
            message: `The tool ${tool} ran, then returned a result that ${problem}. The model is not at fault, and the tool's side effects may have happened.`,
            fix: 'Make the result match output.schema, or correct the schema.',
            evidence: evidenceOf({ tool, field, count, errorMessage: content ? message : undefined }),
          }
        }),
      ),
    'tool output findings',
  )
}
