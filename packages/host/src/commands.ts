import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-debugger/protocol'
import type { CommandsService } from '@dsh-debugger/protocol/host'
import { claim } from './predecessors.ts'

interface Invocation {
  agent: { session: { id: string } }
  rawInput: string
  signal: AbortSignal
}

interface DshCommands {
  register(command: {
    name: string
    description: string
    input?: { hint: string }
    handler(invocation: Invocation): Promise<{ kind: 'success' | 'error'; text: string }>
  }): () => void
}

export function createCommands(ctx: Context): CommandsService {
  const commands: DshCommands = ctx.get('commands')
  return {
    register: ({ name, description, hint, run }) =>
      claim(ctx, `command ${name}`, () =>
        commands.register({
          name,
          description,
          input: hint === undefined ? undefined : { hint },
          handler: ({ agent, rawInput, signal }) =>
            run(rawInput.trim(), agent.session.id, signal).then(
              (text) => ({ kind: 'success', text }),
              (error: unknown) => ({ kind: 'error', text: messageOf(error) }),
            ),
        }),
      ),
  }
}
