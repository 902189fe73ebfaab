/** DSH starts no turn without a message, so a fork with nothing new to say sends one that the model never sees. */
import type { Context } from '@deepseek-ai/cordis'
import { messageFrom, pluginSource, senderOf, type Message } from '@dsh-debugger/session-log/seeds'

type Decision = { messages?: Message[] }

const SENDER = 'dsh-debugger'

export const createNudge = (format: number): Message => messageFrom(pluginSource(format, SENDER), 'Continue.')

/**
 * The loop checks the length of the list and then iterates over it, so the list counts the nudge and does not yield it.
 * A host that reads it another way sends the nudge, which is harmless.
 */
export function hideNudges(agentCtx: Context): () => unknown {
  async function withoutNudge(_step: unknown, next: () => Promise<Decision>): Promise<Decision> {
    const decision = await next()
    const { messages = [] } = decision
    const others = messages.filter((message) => senderOf(message) !== SENDER)
    if (others.length === messages.length) return decision
    return { ...decision, messages: Object.assign([...messages], { [Symbol.iterator]: () => others.values() }) }
  }
  return agentCtx.events.on('agent/pre-step', withoutNudge, { prepend: true })
}
