import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { originalOf } from '@dsh-debugger/cordis-internals'
import { failedStream, type AgentScript, type ReplayScript, type ScriptedResult } from '@dsh-debugger/protocol/replay'
import { override } from '../private.ts'
import type { DshAgent, DshAgents, DshLlm, DshMessage, DshTools, ToolExecution } from './dsh.ts'
import { Performer } from './performer.ts'

/** The only tools that are ever run, whatever a log says: all that they do is start an agent, which is replayed too. */
const DELEGATING_TOOLS = new Set(['subagent', 'subagent_fork'])

const textOf = (content: DshMessage['content'] = []): string => content.map(({ text }) => text ?? '').join('')

function toResult({ isError, content, error, meta }: ScriptedResult): object {
  const failure = { message: textOf(content).replace(/^Error: /, ''), ...(error && { info: error }) }
  return { isError, content, ...(isError ? { error: failure } : { value: null }), ...(meta !== undefined && { meta }) }
}

/** Whether a listener has only added, once more, the start or end that the recorded text already has from it. */
function isRepeatedDecoration(recorded: string, replayed: string): boolean {
  const at = recorded ? replayed.indexOf(recorded) : -1
  return (
    at >= 0 && recorded.startsWith(replayed.slice(0, at)) && recorded.endsWith(replayed.slice(at + recorded.length))
  )
}

/**
 * Puts the record in the place of the model's adapter and of every tool's body, in a host that exists only for this.
 * All between them, the loop and every plugin's listeners, is real.
 */
export class Stage {
  readonly #ctx: Context
  readonly #script: ReplayScript
  readonly #performers = new Map<string, Performer>()
  readonly #served = new WeakMap<ToolExecution, ScriptedResult>()

  constructor(ctx: Context, script: ReplayScript) {
    this.#ctx = ctx
    this.#script = script
  }

  /** Resolves to each recorded session's id, with that of its replay. */
  async run(): Promise<[string, string][]> {
    const [script] = this.#script.agents
    if (!script) return []
    this.#serveModel()
    this.#serveTools()
    const performer = new Performer(this.#ctx, await this.#createAgent(script), script)
    this.#cast(performer)
    this.#ctx.events.on('agent/created', ({ agent }: { agent: DshAgent }) => this.#awaitPrompt(agent), { global: true })
    await performer.perform()

    for (const { agent } of this.#performers.values()) {
      await agent.whenIdle()
      // A subagent that has ended is already saved and gone.
      await Promise.resolve()
        .then(() => this.#ctx.get('sessions').flush(agent.session))
        .catch(() => {})
    }
    return [...this.#performers].map(([id, { script: own }]) => [own.sessionId, id])
  }

  async #createAgent({ agentPreset, parentSession, seed, turns }: AgentScript): Promise<DshAgent> {
    const agents: DshAgents = this.#ctx.get('agents')
    const presets: { mount(ctx: Context, preset: string): Promise<unknown> } | undefined = this.#ctx.get('agentPresets')
    const recorded = turns.flatMap(({ attempts }) => attempts)[0]?.selection
    const { provider, model } = recorded ?? this.#ctx.get('agentDefaultModel').currentSelection()
    const fork = seed.length > 0 && { parentSession, seedLength: seed.length }
    const { agent } = await agents.create({
      sessionId: `session-${randomUUID()}`,
      ...(fork && { seed }),
      meta: { cwd: this.#script.cwd, ...(agentPreset && { agentPreset }), ...fork },
      agentOptions: { provider, model },
      setup: async (ctx) => void (agentPreset && (await presets?.mount(ctx, agentPreset))),
    })
    return agent
  }

  #cast(performer: Performer): void {
    performer.selectRecordedModel()
    this.#performers.set(performer.agent.session.id, performer)
  }

  /** A subagent has a new id, so it is known by its parent and its prompt. */
  #awaitPrompt(agent: DshAgent): void {
    const parent = this.#performers.get(agent.session.header.parentSession ?? '')?.script.sessionId
    const send: DshAgent['send'] = override(agent, 'send', (message, target, wakeup) => {
      if (!wakeup) return send.call(agent, message, target, wakeup)
      const taken = new Set([...this.#performers.values()].map(({ script }) => script))
      const free = this.#script.agents.filter((script) => script.parentSession === parent && !taken.has(script))
      const hasPrompt = ({ turns }: AgentScript): boolean | undefined =>
        turns[0]?.cues.some(
          (cue) => cue.kind === 'message' && textOf(Reflect.get(cue.message, 'content')) === textOf(message.content),
        )
      const script = free.find(hasPrompt) ?? free[0]
      Reflect.deleteProperty(agent, 'send')
      if (!script) return agent.send(message, target, wakeup)
      const performer = new Performer(this.#ctx, agent, script)
      this.#cast(performer)
      performer.performAsSubagent(message, target)
    })
  }

  #serveModel(): void {
    const performers = this.#performers
    const llm: DshLlm = this.#ctx.get('llm')
    override(llm, 'adapterStream', async function* ({ sessionId = '', purpose }) {
      const performer = performers.get(sessionId)
      if (performer && purpose === undefined) yield* performer.reply()
      else if (performer && purpose === 'compaction') yield* performer.summary()
      else yield* failedStream('A replay makes no model request.')
    })
  }

  #serveTools(): void {
    const tools: DshTools = this.#ctx.get('tools')
    const performerOf = ({ agent }: Partial<ToolExecution>): Performer | undefined =>
      this.#performers.get(agent?.session.id ?? '')
    const runBody: DshTools['dispatchToolBody'] = override(tools, 'dispatchToolBody', async (execution) => {
      const recorded = performerOf(execution)?.resultOf(execution.callId)
      if (!recorded) throw new Error('The record has no result for this call.')
      if (recorded.startsSubagent && DELEGATING_TOOLS.has(execution.name)) await runBody.call(tools, execution)
      this.#served.set(execution, recorded)
      // Marked so, it is not checked against the tool's schema, which it could not meet: a log keeps no `value`.
      return originalOf(tools).markCanonical(execution, toResult(recorded))
    })

    const first = { global: true, prepend: true }
    const undoRepeat = async (
      execution: ToolExecution,
      _result: unknown,
      next: () => Promise<DshMessage>,
    ): Promise<object> => {
      const decision = await next()
      const recorded = this.#served.get(execution)?.content
      const isRepeat = recorded && decision.content && isRepeatedDecoration(textOf(recorded), textOf(decision.content))
      return isRepeat ? { ...decision, content: recorded } : decision
    }
    const approve = async (request: ToolExecution): Promise<string> =>
      new Map(performerOf(request)?.script.approvals).get(request.callId) ?? 'unavailable'
    this.#ctx.events.on('tools/post-execute', undoRepeat, first)
    this.#ctx.events.on('approval/request', approve, first)
  }
}
