import type { Context } from '@deepseek-ai/cordis'
import type { AskUser, Sandbox } from '@dsh-debugger/protocol'
import type { Agent, Session } from './dsh/agents.ts'
import { dshService } from './dsh/services.ts'

const labelOf = (choice: string): string => choice.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase())

export function askUser(ctx: Context, agent: Agent | undefined): AskUser {
  return async (question, choices, signal) => {
    const service = dshService(ctx, 'userQuestions')
    if (!service || !agent) throw new Error('this profile has no question service.')
    const options = choices.map((choice) => ({ label: labelOf(choice) }))
    const { answers } = await service.ask({ questions: [{ id: 'dsh-debugger', question, options }], agent, signal })
    const { selected = [], custom } = answers[0] ?? {}
    return { choice: choices.find((choice) => labelOf(choice) === selected[0]), note: custom, via: 'dsh' }
  }
}

/** A mode that we do not know counts as read-only. */
export function sandboxOf(ctx: Context, session: Session | undefined): Sandbox | undefined {
  const policy = dshService(ctx, 'sandboxPolicy')
  if (!policy || !session) return undefined
  const { mode, workspaceRoot } = policy.resolve({ session })
  return { root: workspaceRoot, writable: mode === 'workspace-write' || mode === 'danger-full-access' }
}
