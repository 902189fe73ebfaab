import type { CollectorConfig } from '../collector/config.ts'

export const CONNECTIVITY_CHECK = 'debug-connectivity-check'

/** Past this a program stops spooling, with a last line that the collector refuses, so that the loss counts. */
export const MAX_SPOOL_BYTES = 20 * 1024 * 1024
/** The courier is a process of its own, so its patience costs the program nothing. */
export const COURIER_TIMEOUT_SECONDS = 30
export const COURIER_RETRIES = 5
/** A container ends with its program and takes the courier along, so only there does an exit wait for it. */
export const CONTAINER_EXIT_WAIT_SECONDS = 2

export interface BlockPlan {
  /** What every event of the probe carries. */
  event: { kind: string; label: string; hypothesisIds: string[]; location: { file: string; line: number } }
  fields: [name: string, expression: string][]
  collector: Pick<CollectorConfig, 'sessionId' | 'ingestToken'> & { url: string; isRemote: boolean }
}

export interface Language {
  files: RegExp
  comment: string
  /** Operators that change something. */
  changing: RegExp
  /** The lines between the markers. */
  body(plan: BlockPlan): string[]
  /** False also where there is no parser to ask. */
  parses(source: Buffer): Promise<boolean>
  /** Why a statement between these lines would change the program, though it parses. */
  objection(before: string[], after: string[]): string | undefined
}

/** A literal that JavaScript and Python read alike, whatever the file's encoding. */
export function literal(value: unknown): string {
  return JSON.stringify(value).replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
