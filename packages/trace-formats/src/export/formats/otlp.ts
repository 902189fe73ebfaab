import type { Exporter } from '../exporter.ts'

/** OpenTelemetry GenAI spans, as OTLP JSON. */
export const otlp: Exporter = {
  format: 'otlp',
  aliases: ['trace'],
  extension: 'otlp.json',
  async render(run, { content = false } = {}) {
    const { requestOf, spansOf } = await import('../otlp/spans.ts')
    return requestOf(spansOf(run, content))
  },
  async post(run, url, { content = false, signal }) {
    const [{ spansOf }, { postSpans }] = await Promise.all([import('../otlp/spans.ts'), import('../otlp/post.ts')])
    return postSpans(spansOf(run, content), url, signal)
  },
}
