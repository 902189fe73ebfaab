import type { ChatRequest } from './request.ts'

export interface Usage {
  prompt_tokens: number
  completion_tokens: number
  prompt_cache_hit_tokens: number
}

const CHARS_PER_TOKEN = 4
const CACHE_UNIT_TOKENS = 64

function sharedPrefixLength(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

/** Bills like a provider with a prefix cache: what repeats the session's previous prompt is a hit, in whole units. */
export class UsageMeter {
  readonly #previousPrompts = new Map<string, string>()

  bill(cacheKey: string, request: ChatRequest, output: string): Usage {
    // A deferred tool is read where the history announces it, and not at the start.
    const tools = request.tools?.filter((tool) => !tool.function.defer_loading) ?? []
    const prompt = [tools, ...request.messages].map((part) => JSON.stringify(part)).join('')
    const repeatedTokens = sharedPrefixLength(prompt, this.#previousPrompts.get(cacheKey) ?? '') / CHARS_PER_TOKEN
    this.#previousPrompts.set(cacheKey, prompt)
    return {
      prompt_tokens: Math.ceil(prompt.length / CHARS_PER_TOKEN),
      completion_tokens: Math.ceil(output.length / CHARS_PER_TOKEN),
      prompt_cache_hit_tokens: Math.floor(repeatedTokens / CACHE_UNIT_TOKENS) * CACHE_UNIT_TOKENS,
    }
  }
}
