import type { Finished } from './process.ts'
import type { Home } from './home.ts'
import type { Reply } from './model/reply.ts'
import type { ScriptedModel } from './model/server.ts'
import { waitFor } from './wait.ts'
import type { WebHost } from './web-host.ts'

/** A prompt, and what the model answers to each request of its turn. */
export interface ScriptedTurn {
  prompt: string
  replies: Reply[]
  /** What the model answers when asked to name the session. */
  title?: string
  /** What it answers when asked to summarise a history whose last scripted prompt is this one. */
  summary?: Reply
}

export interface RecordedSession {
  sessionId: string
  /** The log on disk, complete up to the last turn's end. */
  file: string
}

/** Makes a session in the host's workspace, so that it shows in the sidebar. */
export async function createSession(host: WebHost, agentPreset?: string, path = host.home.workspace): Promise<string> {
  const { workspaceId } = await host.client.workspace(path)
  return host.client.create(workspaceId, agentPreset)
}

async function lastEndedTurn(host: WebHost, sessionId: string): Promise<number> {
  const { events } = await host.client.history(sessionId)
  return events.findLast(({ type }) => type === 'turn/end')?.data.turn ?? 0
}

/** Resolves when the turn has ended, however it ends. */
export async function runTurn(
  host: WebHost,
  model: ScriptedModel,
  sessionId: string,
  turn: ScriptedTurn,
): Promise<void> {
  model.script(turn.prompt, turn.replies, turn.title, turn.summary)
  const before = await lastEndedTurn(host, sessionId)
  await host.client.prompt(sessionId, turn.prompt)
  await waitFor(`the turn "${turn.prompt}" to end`, async () => (await lastEndedTurn(host, sessionId)) > before)
}

/** From 0.2 a subagent runs on after the call that started it, and its end is a message that wakes its parent. */
export async function subagentsEnded(host: WebHost, sessionId: string): Promise<void> {
  if (host.home.release.format < 4) return
  await waitFor('the parent to have heard from its subagent', async () => {
    const { events } = await host.client.history(sessionId)
    const heard = events.findLastIndex(
      ({ type, data }) => type === 'user/message' && Object(data).source?.kind === 'subagent-settled',
    )
    return heard >= 0 && events.slice(heard).some(({ type }) => type === 'turn/end')
  })
}

/** DSH writes in batches. Its export flushes the session first, so after one the file is complete. */
export async function savedLog(host: WebHost, sessionId: string): Promise<string> {
  const response = await host.fetch(`/api/session.export?sessionId=${sessionId}`)
  if (!response.ok) throw new Error(`session.export: HTTP ${response.status}`)
  await response.arrayBuffer()
  return waitFor('the session log', () => host.home.sessionFiles(sessionId)[0])
}

/** Has the real host run these turns in a new session. */
export async function recordSession(
  host: WebHost,
  model: ScriptedModel,
  turns: ScriptedTurn[],
): Promise<RecordedSession> {
  const sessionId = await createSession(host)
  for (const turn of turns) await runTurn(host, model, sessionId, turn)
  return { sessionId, file: await savedLog(host, sessionId) }
}

/** Runs one turn in the headless profile, which then exits. */
export function runHeadless(home: Home, model: ScriptedModel, turn: ScriptedTurn): Promise<Finished> {
  model.script(turn.prompt, turn.replies, turn.title)
  return home.dsh(['--profile', 'headless', turn.prompt], { env: home.env(model.url) })
}
