/** What the host's thread and the worker say to each other. */
import type { Caller, Outcome } from '@dsh-debugger/protocol'
import type { ModelRequest } from '@dsh-debugger/protocol/host'
import type { Settings } from '../analysis.ts'
import type { Slice, SliceRequest } from './live-runs.ts'

export interface Job {
  name: string
  input: unknown
  settings: Settings
  isForModel: boolean
}

/** The job that masks another's answer. No operation can have this name. */
export const MASK_JOB = 'mask answer'

export const isForModel = (caller: Caller): boolean =>
  caller.kind === 'agent' || (caller.kind === 'mcp' && !caller.whole)

export type ToWorker =
  | ({ type: 'analyze'; id: number } & Job)
  | { type: 'abort'; id: number }
  | { type: 'model'; id: number; outcome: Outcome<string> }
  | { type: 'slice'; id: number; slice: Slice | undefined }

export type FromWorker =
  | { type: 'outcome'; id: number; outcome: Outcome }
  | { type: 'slice'; id: number; request: SliceRequest }
  /** `id` is the job's, which asks one thing at a time. */
  | { type: 'model'; id: number; request: ModelRequest }
  | { type: 'model-abort'; id: number }
