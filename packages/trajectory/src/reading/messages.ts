/** What the host's thread and the worker say to each other. */
import type { Caller, Outcome } from '@dsh-debugger/protocol'
import type { Settings } from '../analysis.ts'
import type { Slice, SliceRequest } from './live-runs.ts'

export interface Job {
  name: string
  input: unknown
  settings: Settings
  callerKind: Caller['kind']
}

export type ToWorker =
  | ({ type: 'analyze'; id: number } & Job)
  | { type: 'abort'; id: number }
  | { type: 'slice'; id: number; slice: Slice | undefined }

export type FromWorker =
  { type: 'outcome'; id: number; outcome: Outcome } | { type: 'slice'; id: number; request: SliceRequest }
