import type { Row } from '@dsh-debugger/protocol/sessions'
import type { ComponentChildren, VNode } from 'preact'
import { useText } from '../environment.ts'
import { Details, Facts, Section } from '../kit/details.tsx'
import { figure } from '../kit/format.ts'
import { Banner } from '../kit/states.tsx'
import type { Text } from '../text/index.ts'
import { duration, rowName, RowStatus } from './row-parts.tsx'

const SNIPPET_LENGTH = 200

function factsOf(row: Row, text: Text['run']): [string, ComponentChildren][] {
  if (row.kind === 'tool') return [[text.callId, <code>{row.callId}</code>]]
  if (row.kind !== 'step') return []
  return [
    [text.modelTime, duration(row.modelMs)],
    [text.firstToken, duration(row.ttftMs)],
    [text.retries, row.retries],
    [text.inputTokens, figure(row.inputTokens)],
    [text.cached, figure(row.cacheReadTokens)],
    [text.outputTokens, figure(row.outputTokens)],
  ]
}

function excerptsOf(row: Row, text: Text['run']): [title: string, body: string | undefined, shortened?: boolean][] {
  if (row.kind === 'tool') {
    const args = typeof row.args === 'string' ? row.args : JSON.stringify(row.args, null, 2)
    return [
      [text.arguments, args, row.argsTruncated],
      [text.result, row.result?.contentPreview, row.result?.contentTruncated],
    ]
  }
  if (row.kind === 'compaction') return [[text.error, row.errorMessage]]
  const said: [string, string | undefined][] =
    row.kind === 'turn'
      ? [[text.prompt, row.prompt]]
      : [
          [text.reasoning, row.reasoningSnippet],
          [text.reply, row.textSnippet],
        ]
  said.unshift([text.error, row.errorMessage])
  return said.map(([title, body]) => [title, body, body?.length === SNIPPET_LENGTH])
}

export function RowDetails({ row, onClose }: { row: Row; onClose(): void }): VNode {
  const text = useText().run
  const started =
    row.time === undefined ? undefined : new Date(row.time).toLocaleString(document.documentElement.lang || undefined)
  return (
    <Details title={rowName(row, text)} onClose={onClose}>
      {row.inherited && <Banner tone="muted">{text.inherited}</Banner>}
      <Facts
        facts={[
          [text.status, <RowStatus row={row} />],
          [text.seq, row.seq],
          [text.started, started],
          [text.time, duration(row.durationMs)],
          ...factsOf(row, text),
        ]}
      />
      {excerptsOf(row, text).map(([title, body, shortened]) =>
        body ? (
          <Section title={title}>
            <pre class="dbg-code">{body}</pre>
            {shortened && <p class="dbg-dim">{text.shortened}</p>}
          </Section>
        ) : null,
      )}
    </Details>
  )
}
