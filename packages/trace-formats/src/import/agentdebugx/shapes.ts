import * as v from 'valibot'
import { anything, boolean, maybe, number, string, time } from '../fields.ts'

/** What our own export adds. */
const Metadata = v.object({
  dsh_event_kind: string,
  dsh_session_id: string,
  dsh_turn: number,
  dsh_step: number,
  inherited: boolean,
  untimed: boolean,
  interrupted: boolean,
  first_token_at: number,
  exit_code: number,
  reason: string,
  code: string,
  finish: string,
  source: string,
  model: string,
  provider: string,
  reasoning: string,
  call_id: string,
  parent_call_id: string,
  role: maybe(v.picklist(['system', 'developer', 'user', 'assistant'])),
  usage: maybe(v.object({ input: v.number(), output: v.number(), cacheRead: number, cacheWrite: number })),
})
export const Event = v.object({
  event_id: string,
  parent_event_id: string,
  agent_name: string,
  event_type: string,
  module: string,
  timestamp: time,
  input: anything,
  output: anything,
  error: string,
  duration_ms: number,
  metadata: v.fallback(Metadata, v.parse(Metadata, {})),
})
export type Event = v.InferOutput<typeof Event> & { seq: number }
export const Document = v.object({
  trace_id: v.string(),
  goal: string,
  metadata: maybe(
    v.object({
      status: string,
      result_score: number,
      is_infeasible: boolean,
      dsh_debugger_version: number,
      dsh_session_id: string,
      cwd: string,
      title: string,
    }),
  ),
  events: v.array(v.unknown()),
})
export type Document = v.InferOutput<typeof Document>
