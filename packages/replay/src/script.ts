import {
  comesFromOutside,
  failedStream,
  type AgentScript,
  type Cue,
  type ScriptedAttempt,
  type ScriptedTurn,
} from '@dsh-debugger/protocol/replay'
import { subagentsOf, type Run } from '@dsh-debugger/trajectory'
import * as v from 'valibot'
import * as records from './records.ts'
import type { StoredEvent } from './records.ts'

/** What a person or a tool set, and later requests depend on. */
const STATE_EVENTS = new Set(['permission/preset', 'sandbox/mode', 'approval/policy', 'plan/mode', 'todo/write'])

type Message = v.InferOutput<typeof records.Splice>['inserted'][number]

/** A packed row to its chunk events, and any other record as it is. */
function unpack(event: StoredEvent): StoredEvent[] {
  const { seq0, time0 = 0 } = event
  if (!event.type.endsWith('-chunks')) return [event]
  const { turn, step, index, dt, id, name, texts, args = [] } = v.parse(records.Packed, event.data)
  const type = event.type.replace('-chunks', '-delta')
  let time = time0
  return (texts ?? args).map((member, k) => {
    time += dt[k - 1] ?? 0
    const chunk = texts ? { type, index, text: member } : { type, index, id, name, argumentsDelta: member }
    return {
      type: 'assistant/chunk',
      seq: seq0 === undefined ? undefined : seq0 + k,
      time,
      data: { turn, step, chunk },
    }
  })
}

function summaryChunks(data: unknown): object[] {
  const { summary, rawOutput = summary, usage } = v.parse(records.Summary, data)
  const blocks = rawOutput.flatMap((block, index) => [
    { type: 'block-start', index, blockType: block.type },
    { type: 'block-end', index, block },
  ])
  return [...blocks, ...(usage ? [{ type: 'usage', usage }] : []), { type: 'finish', reason: { kind: 'stop' } }]
}

class ScriptWriter {
  readonly script: AgentScript
  readonly #delegating: Set<string>
  readonly #inbox = new Map<string, Message[]>()
  readonly #approvals = new Map<unknown, string>()
  /** Waiting for the next turn. */
  #cues: Cue[] = []
  #turn: ScriptedTurn | undefined
  #openAttempt: ScriptedAttempt | undefined
  #selection: ScriptedAttempt['selection'] = {}

  constructor(run: Run) {
    const { id: sessionId, parentSession, agentPreset } = run.header
    this.script = {
      sessionId,
      parentSession,
      agentPreset,
      seed: [],
      turns: [],
      results: [],
      approvals: [],
      compactions: [],
    }
    const calls = run.trajectory.rows.filter((row) => row.kind === 'tool')
    this.#delegating = new Set(
      calls.filter((row) => subagentsOf(run, row).some((child) => child.run)).map(({ callId }) => callId),
    )
  }

  read({ type, data, surfaceOp }: StoredEvent): void {
    const { script } = this
    if (STATE_EVENTS.has(type)) return this.#cue({ kind: 'event', type, data })
    switch (type) {
      case 'turn/start':
        this.#turn = { cues: this.#cues.splice(0), attempts: [] }
        return void script.turns.push(this.#turn)
      case 'turn/end':
        return void (this.#turn = this.#openAttempt = undefined)
      case 'agent/inbox/spliced':
        return this.#splice(v.parse(records.Splice, data))
      case 'request/header': {
        const { config, adapterDefaults } = v.parse(records.Header, data).header
        const { reasoningEffort: _adapters, ...chosen } = config
        return void (this.#selection = adapterDefaults?.reasoningEffort ? chosen : config)
      }
      case 'assistant/chunk':
        return this.#addChunk(v.parse(records.Chunk, data).chunk)
      case 'tool/result': {
        if (surfaceOp !== 'append') return
        const { message, ...rest } = v.parse(records.Result, data)
        const { callId } = message.source
        return void script.results.push({
          callId,
          ...message.content[0],
          ...rest,
          startsSubagent: this.#delegating.has(callId),
        })
      }
      case 'approval/asked':
        return void this.#approvals.set(data.id, String(data.callId))
      case 'approval/decided':
        return void script.approvals.push([this.#approvals.get(data.id) ?? '', String(data.outcome)])
      case 'command/run':
        return data.name === 'compact' && !this.#turn ? this.#cue({ kind: 'compact' }) : undefined
      case 'compaction/summary':
        return void script.compactions.push(summaryChunks(data))
      case 'compaction/end':
        if (typeof data.error === 'string') script.compactions.push(failedStream(data.error))
    }
  }

  #cue(cue: Cue): void {
    const turn = this.#turn
    ;(turn ? (turn.attempts.at(-1)?.cues ?? turn.cues) : this.#cues).push(cue)
  }

  /** A message counts from when the loop took it. The inbox has it as it was before any plugin rewrote it. */
  #splice({ target, start, removedCount, inserted, outcome }: v.InferOutput<typeof records.Splice>): void {
    const queue = this.#inbox.get(target) ?? []
    this.#inbox.set(target, queue)
    const removed = queue.splice(start, removedCount, ...inserted)
    if (outcome !== undefined || inserted.length) return
    for (const message of removed.filter(comesFromOutside)) this.#cue({ kind: 'message', target, message })
  }

  #addChunk(chunk: { type: string }): void {
    if (!this.#openAttempt) {
      this.#openAttempt = { selection: this.#selection, chunks: [], cues: [] }
      this.#turn?.attempts.push(this.#openAttempt)
    }
    // The wait that a provider asked for is not waited again.
    this.#openAttempt.chunks.push(chunk.type === 'finish' ? JSON.parse(JSON.stringify(chunk, withoutWait)) : chunk)
    if (chunk.type === 'finish') this.#openAttempt = undefined
  }
}

const withoutWait = (key: string, value: unknown): unknown => (key === 'providerRetryAfterMs' ? undefined : value)

/** `stored` is every record of the run's log after its header. Throws a valibot error for one that is malformed. */
export function scriptOf(run: Run, stored: unknown[]): AgentScript {
  const events = stored.flatMap((record) => unpack(v.parse(records.StoredEvent, record)))
  const { seedLength = 0, origin } = run.header
  const writer = new ScriptWriter(run)
  for (const event of events.slice(seedLength)) writer.read(event)
  // A subagent is seeded by its parent's replay.
  return { ...writer.script, seed: origin === 'subagent' ? [] : events.slice(0, seedLength) }
}
