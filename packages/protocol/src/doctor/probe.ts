/** What the CLI and the probe inside a trial host say to each other. Both come from one build. */
import type { Feature } from '../status/index.ts'

/** Holds a `ProbeOrder` as JSON, until the probe has hold of the loader. */
export const PROBE_VARIABLE = 'DSH_DEBUGGER_PROBE'
/** Printed once the host is up, with no fault that DSH would stop at. */
export const PROBE_READY = 'dsh-debugger: the trial host is ready'
/** Printed if rows are loading and the probe does not have hold of the loader. */
export const PROBE_UNATTACHED = 'dsh-debugger: the probe is not attached'

export interface ProbeOrder {
  /** The probe appends one `ProbeEvent` to each line. */
  journal: string
  stallMs: number
  /** How long to go on watching after the boot. */
  aftermathMs: number
}

/** A row that has no id gets a random one at each boot. */
export interface RowRef {
  id: string
  name: string
}

export interface Thrown {
  message: string
  stack: string
}

export interface Failure extends Thrown {
  type: 'failed'
  row: RowRef
  /** Every release boots on past a `child`. */
  stage: 'import' | 'apply' | 'child'
  /** The name that it asked for, which another row holds. */
  conflict?: { what: string; holder: RowRef }
  /** The section of the settings file that was refused. */
  settings?: string
}

export interface Wait {
  type: 'waiting'
  row: RowRef
  /** Set where a child plugin of the row waits, which DSH boots on past. */
  stage?: 'child'
  /** The service at the start of the chain, and the row there, if that is another. */
  service: string
  link?: RowRef
  /** Whether this row itself injects that service. */
  isDirect: boolean
  message: string
  fix: string
}

/** The process cannot go on. The stack says whose code was running. */
export interface Fatal extends Thrown {
  type: 'fatal'
  how: 'exit' | 'uncaught' | 'blocked'
}

export type ProbeEvent =
  | Failure
  | Wait
  | Fatal
  | { type: 'hung'; row: RowRef }
  | { type: 'duplicate'; row: RowRef }
  | { type: 'needs'; row: RowRef; provider: RowRef }
  | { type: 'attached' }
  | { type: 'settled'; unsupported: Feature[] }

export const isOfChild = (event: ProbeEvent): boolean => 'stage' in event && event.stage === 'child'

/** Whether it is the fault of a whole row, or of the process. */
export const isFault = (event: ProbeEvent): boolean =>
  !['attached', 'needs', 'settled'].includes(event.type) && !isOfChild(event)
