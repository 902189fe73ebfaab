import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { ModelService } from '@dsh-debugger/protocol/host'

interface Chunk {
  type: string
  text?: string
  reason?: { kind: string; failure?: { code: string; message: string } }
}

interface DshLlm {
  stream(request: object): AsyncIterable<Chunk>
}

/** Requests outside any session, so nothing is logged. */
export function createModel(ctx: Context): ModelService {
  const llm: DshLlm = ctx.get('llm')
  return {
    async complete({ provider, model, system, prompt, maxTokens }, signal) {
      const fallback: { provider?: string; model?: string } = ctx.get('agentDefaultModel')?.currentSelection() ?? {}
      const message = {
        id: randomUUID(),
        role: 'user',
        source: { kind: 'user' },
        content: [{ type: 'text', text: prompt }],
      }
      const route = { provider: provider ?? fallback.provider, model: model ?? fallback.model }
      let text = ''
      for await (const chunk of llm.stream({
        ...route,
        system,
        messages: [message],
        temperature: 0,
        maxTokens,
        signal,
      })) {
        if (chunk.type === 'text-delta') text += chunk.text
        // A failure is a last chunk, and not a throw.
        if (chunk.reason?.failure) throw new Error(`${chunk.reason.failure.code}: ${chunk.reason.failure.message}`)
      }
      return text
    },
  }
}
