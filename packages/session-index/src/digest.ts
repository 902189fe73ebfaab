import { messageOf } from '@dsh-debugger/protocol'
import type { Row, SearchedField, SessionFacts } from '@dsh-debugger/protocol/sessions'
import { readLogFile, type RunHeader } from '@dsh-debugger/session-log'
import { snippet, Trajectory } from '@dsh-debugger/trajectory'

const MAX_FIELD_CHARS = 1_000_000
const MAX_ITEM_CHARS = { prompts: 50_000, tools: 1000, errors: 2000 }

/** What the index keeps of a log: its facts and the text to search, or why it cannot be read. */
export type Digest = { facts: SessionFacts; texts: Record<SearchedField, string> } | { problem: string }

function joined(items: string[], maxItemChars: number): string {
  return snippet([...new Set(items.map((item) => snippet(item, maxItemChars)))].join('\n'), MAX_FIELD_CHARS)
}

function errorOf(row: Row): NonNullable<SessionFacts['lastError']>[] {
  if (row.kind === 'tool') {
    const { result } = row
    return result?.isError ? [{ seq: result.seq, code: result.code ?? null, message: result.message ?? '' }] : []
  }
  const code = row.kind === 'compaction' ? null : (row.errorCode ?? null)
  return row.errorMessage === undefined ? [] : [{ seq: row.seq, code, message: row.errorMessage }]
}

function errorTexts({ rows, steps }: Trajectory): string[] {
  const failedCalls = steps
    .flatMap(({ calls }) => calls)
    .filter(({ row }) => row.result?.isError || row.result?.exitCode)
  return [
    ...rows.flatMap(errorOf).map(({ code, message }) => `${code ?? ''} ${message}`),
    ...steps
      .flatMap(({ attempts }) => attempts)
      .flatMap(({ failure }) => (failure ? `${failure.code} ${failure.message}` : [])),
    // A failing command says why at the end of its output.
    ...failedCalls.map(({ row, result }) =>
      (result?.text ?? '').slice(row.result?.isError ? 0 : -MAX_ITEM_CHARS.errors),
    ),
  ]
}

/** The values of a call's arguments: their names would match every session, and their JSON escapes no query. */
function callText(name: string, raw: string): string {
  const values = [name]
  try {
    JSON.parse(raw, (_key, value: unknown) => void (typeof value === 'string' && values.push(value)))
  } catch {
    values.push(raw)
  }
  return values.join(' ')
}

function kindOf({ origin, parentSession }: RunHeader): SessionFacts['kind'] {
  if (origin === 'subagent') return 'subagent'
  return parentSession === undefined ? 'session' : 'fork'
}

async function read(path: string): Promise<Digest> {
  const { sink: trajectory, header, warnings } = await readLogFile(path, (opened) => new Trajectory(opened))
  const { rows, steps, entries, title, turnCount } = trajectory
  const prompts = entries.filter(({ message }) => message.source === 'user').map(({ message }) => message.text)
  const calls = steps.flatMap((step) => step.calls).map((call) => callText(call.row.name, call.arguments))
  const firstPrompt = prompts.find(Boolean)
  return {
    facts: {
      sessionId: header.id,
      cwd: header.cwd ?? null,
      title: title === undefined ? null : snippet(title),
      firstUserPrompt: firstPrompt === undefined ? null : snippet(firstPrompt),
      kind: kindOf(header),
      parentSession: header.parentSession ?? null,
      stepCount: steps.length,
      turnCount,
      lastError: rows.flatMap(errorOf).at(-1) ?? null,
      incomplete: warnings.length > 0,
    },
    texts: {
      title: snippet(title ?? '', MAX_ITEM_CHARS.prompts),
      prompts: joined(prompts, MAX_ITEM_CHARS.prompts),
      errors: joined(errorTexts(trajectory), MAX_ITEM_CHARS.errors),
      tools: joined(calls, MAX_ITEM_CHARS.tools),
      workspace: header.cwd ?? '',
      id: header.id,
    },
  }
}

export function digest(path: string): Promise<Digest> {
  return read(path).catch((error: unknown) => ({ problem: snippet(messageOf(error).replace(path, 'It')) }))
}
