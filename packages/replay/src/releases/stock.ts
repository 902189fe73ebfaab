/**
 * What each release sends with no plugin added, as digests; see `scripts/record-stock.ts`. It tells the host's own text
 * from a plugin's in a run that was recorded with no debugger to note the owners.
 */
import { createHash } from 'node:crypto'
import type { Run } from '@dsh-debugger/trajectory'
import recorded from './stock.json' with { type: 'json' }

/** A prompt section, a tool, a section of the runtime context, or the wording of a message. */
export type StockKind = 'section' | 'tool' | 'context' | 'message'

export interface StockPart {
  row: string | null
  /** Of each line of a text, or of a tool's whole definition. */
  digests: string
  /** The setups that have it from the start. */
  setups: string
}

/** By the format that the release writes. `parts` are by `KIND NAME`. */
export type Stock = Record<string, { model?: string; parts: Record<string, StockPart | undefined> } | undefined>

const STOCK: Stock = recorded

/** Of masked text. A prompt names the model that it is for. */
export function digestOf(text: string, model = ''): string {
  return createHash('sha256')
    .update(model ? text.replaceAll(model, '<model>') : text)
    .digest('base64url')
    .slice(0, 10)
}

export function setupOf({ header: { agentPreset = 'none', origin = 'main' } }: Run): string {
  return `${agentPreset}/${origin}`
}

export const stockModel = (format: number): string | undefined => STOCK[format]?.model

export function stockPart(format: number, kind: StockKind, name: string): StockPart | undefined {
  return STOCK[format]?.parts[`${kind} ${name}`]
}

/** The name of the part that has this digest. A host keeps some of an earlier release's text in that one's sessions. */
export function findStock(format: number, kind: StockKind, digest: string): string | undefined {
  const parts = Object.entries(STOCK).flatMap(([own, stock]) =>
    Number(own) <= format ? Object.entries(stock?.parts ?? {}) : [],
  )
  const found = parts.findLast(([key, part]) => key.startsWith(`${kind} `) && part?.digests.includes(digest))
  return found?.[0].slice(kind.length + 1)
}
