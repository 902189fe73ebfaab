import * as v from 'valibot'
import type { Model } from './deep.ts'

const MAX_BODY_LENGTH = 4 << 20
const Completion = v.pipe(
  v.string(),
  v.maxLength(MAX_BODY_LENGTH),
  v.parseJson(),
  v.object({ choices: v.looseTuple([v.object({ message: v.object({ content: v.nullish(v.string(), '') }) })]) }),
)

/** Any endpoint that speaks OpenAI's chat completions. `baseUrl` is what comes before `/chat/completions`. */
export function openAiModel(baseUrl: string, name: string, key?: string): Model {
  const hide = (text: string): string => (key ? text.replaceAll(key, '[REDACTED]') : text)
  return {
    name,
    async complete({ system, prompt, maxTokens }, signal) {
      const url = URL.parse(baseUrl)
      if (!url || !/^https?:$/.test(url.protocol) || url.username)
        throw new Error("The model's URL must be http or https, with no user name.")
      url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, '/chat/completions')
      const messages = [
        { role: 'system', content: system },
        { role: 'user', content: prompt },
      ]
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify({ model: name, messages, temperature: 0, max_tokens: maxTokens, stream: false }),
        // A redirect would send the run to an address that the user did not name.
        redirect: 'error',
        signal,
      }).catch((error: unknown) => {
        throw new Error(`${url.origin} cannot be reached.`, { cause: error })
      })
      const body = await response.text()
      if (!response.ok) throw new Error(`${url.origin} answered ${response.status}: ${hide(body).slice(0, 300)}`)
      const completion = v.safeParse(Completion, body)
      if (!completion.success) throw new Error(`${url.origin} did not answer with a chat completion.`)
      return completion.output.choices[0].message.content
    },
  }
}
