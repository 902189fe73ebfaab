import type { AgentsService } from '@dsh-debugger/protocol/host'

/** The same input, with a short session id written out. */
export async function withWholeId<Input extends { sessionId?: string }>(
  agents: AgentsService,
  input: Input,
): Promise<Input> {
  return input.sessionId === undefined ? input : { ...input, sessionId: await agents.wholeId(input.sessionId) }
}
