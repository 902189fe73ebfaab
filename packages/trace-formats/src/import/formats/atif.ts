import type { Run } from '@dsh-debugger/trajectory'
import * as v from 'valibot'
import { RunBuilder } from '../builder.ts'
import { anything, asText, boolean, listOf, maybe, number, read, saysError } from '../fields.ts'
import { string, time, usageOf } from '../fields.ts'
import type { Importer, Trace } from '../importer.ts'

const MAX_DEPTH = 8
const MAX_SUBAGENTS = 500

const Reference = v.object({ trajectory_id: string, trajectory_path: string, session_id: string })
const Observed = v.object({ source_call_id: string, content: anything, subagent_trajectory_ref: listOf(Reference) })
const Step = v.object({
  source: v.picklist(['system', 'user', 'agent']),
  message: anything,
  timestamp: time,
  model_name: string,
  reasoning_content: string,
  is_copied_context: boolean,
  llm_call_count: number,
  tool_calls: listOf(v.object({ tool_call_id: v.string(), function_name: v.string(), arguments: anything })),
  observation: maybe(v.object({ results: listOf(Observed) })),
  metrics: maybe(v.object({ prompt_tokens: number, completion_tokens: number, cached_tokens: number })),
})
type Step = v.InferOutput<typeof Step>
const Document = v.object({
  schema_version: v.pipe(v.string(), v.startsWith('ATIF-v')),
  session_id: string,
  trajectory_id: string,
  agent: maybe(v.object({ name: string, model_name: string })),
  steps: v.array(v.unknown()),
  subagent_trajectories: listOf(v.looseObject({ trajectory_id: string })),
})
type Document = v.InferOutput<typeof Document>

function addStep(run: RunBuilder, seq: number, step: Step, defaultModel?: string): void {
  const { source, metrics, is_copied_context: isCopied } = step
  const content = run.said(step.message ?? (step.tool_calls.length || step.source !== 'agent' ? '' : undefined))
  const toolCalls = step.tool_calls.map((call) => ({
    callId: call.tool_call_id,
    name: call.function_name,
    arguments: asText(call.arguments),
  }))
  run.at(seq, step.timestamp)
  if (source === 'system') run.context(seq ? 'developer' : 'system', 'system', content)
  else if (source === 'user' && !isCopied) run.prompt(content)
  else if (isCopied || step.llm_call_count === 0) {
    run.context(source === 'user' ? 'user' : 'assistant', isCopied ? 'copied' : 'agent', content)
  } else {
    const usage = usageOf(metrics?.prompt_tokens, metrics?.completion_tokens, metrics?.cached_tokens)
    const model = step.model_name ?? defaultModel
    run.reply({ ...content, reasoning: step.reasoning_content, toolCalls, usage, model })
  }
  const made = isCopied ? [] : toolCalls
  for (const call of made) run.call(call)

  // One time covers the whole step, so a call's own duration is unknown.
  if (made.length) run.at(seq)
  const results = step.observation?.results ?? []
  const unnamed = made.filter(({ callId }) => !results.some((result) => result.source_call_id === callId))
  for (const { source_call_id: named, content: observed } of results) {
    const callId = isCopied ? undefined : (named ?? unnamed.shift()?.callId)
    const result = run.content(observed ?? '')
    if (callId === undefined) run.context('user', 'observation', result)
    else run.result(callId, { ...result, isError: saysError(result.text) })
  }
}

async function runOf(document: Document, trace: Trace, budget: { left: number }, line: string[]): Promise<Run> {
  const run = new RunBuilder()
  const { session_id: session, trajectory_id: own, agent } = document
  const id = (line.length ? (own ?? session) : (session ?? own)) ?? trace.stem
  for (const [seq, record] of document.steps.entries()) {
    const step = read(Step, record)
    if (step) addStep(run, seq, step, agent?.model_name)
    else trace.warn('bad-record', `Step ${seq} has no known source, and is left out.`)
    for (const result of (!step?.is_copied_context && step?.observation?.results) || []) {
      for (const { trajectory_id: childId, trajectory_path: path, session_id } of result.subagent_trajectory_ref) {
        const key = childId ?? path ?? session_id ?? ''
        if (run.subagents.some(({ label }) => label === key)) continue
        const mayRead = line.length < MAX_DEPTH && !line.includes(key) && budget.left-- > 0
        const embedded = document.subagent_trajectories.find((child) => child.trajectory_id === key)
        const found = mayRead ? read(Document, embedded ?? (path && (await trace.beside.records(path))[0])) : undefined
        const child = found && (await runOf(found, trace, budget, [...line, key]))
        const link = { label: key, callSeq: seq, callId: result.source_call_id }
        run.subagents.push({ sessionId: child?.header.id ?? key, ...link, run: child })
      }
    }
  }
  const continued = /^(.+)-cont-\d+$/.exec(id)?.[1]
  return run.build('atif', { id, agentPreset: agent?.name, parentSession: continued })
}

export const atif: Importer = {
  format: 'atif',
  label: 'ATIF',
  detect: (records) => records.flat().some((record) => v.is(Document, record)),
  read: (trace) =>
    Promise.all(
      v
        .parse(listOf(Document), trace.records.flat())
        .map((document) => runOf(document, trace, { left: MAX_SUBAGENTS }, [])),
    ),
}
