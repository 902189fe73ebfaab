import type { CollectorConfig } from '../collector/config.ts'

export const CONNECTIVITY_CHECK = 'debug-connectivity-check'

export interface BlockPlan {
  /** What every event of the probe carries. */
  event: { kind: string; label: string; hypothesisIds: string[]; location: { file: string; line: number } }
  fields: [name: string, expression: string][]
  collector: Pick<CollectorConfig, 'sessionId' | 'ingestToken'> & { url: string; isRemote: boolean }
}

export interface Language {
  files: RegExp
  comment: string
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
