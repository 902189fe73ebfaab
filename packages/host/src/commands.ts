import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-debugger/protocol'
import type { CommandsService } from '@dsh-debugger/protocol/host'
import { neededService } from './dsh/services.ts'
import { claim } from './predecessors.ts'

export function createCommands(ctx: Context): CommandsService {
  const commands = neededService(ctx, 'commands')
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
