import type { ScriptedTurn } from '@dsh-debugger/testkit'

/** One run for the real host to record, in a workspace of its own. */
export interface Case {
  /** Of the planted fault, or of the errors that a healthy run gets past. */
  kind: string
  files: Record<string, string>
  /** The model picks a script by its prompt, so no two prompts of a set may be the same. */
  turns: ScriptedTurn[]
  /** Scripts for the prompts that subagents are given. */
  subagents?: ScriptedTurn[]
  /**
   * The index of the step at fault, from 0 over the session; null for a healthy run. A retry is no new step. Where a
   * plugin stops a step from starting, it is the index that the step would have had.
   */
  rootCause: number | null
}

export interface CaseSet {
  /** Rows for the one host that records the set. A faulty plugin must pick its sessions, as by their prompts. */
  plugins: object[]
  /** Patch rows that change DSH's own. */
  patches?: object[]
  cases: Case[]
}

export interface Random {
  /** From `min` to `max`, both included. */
  int(min: number, max: number): number
  pick<Item>(items: readonly Item[]): Item
}

/** Seeded, so that every run of the evaluation records the same cases. */
export function randomFrom(seed: number): Random {
  let state = seed
  const int = (min: number, max: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    return min + Math.floor((state / 2 ** 32) * (max - min + 1))
  }
  return { int, pick: (items) => items[int(0, items.length - 1)] as (typeof items)[number] }
}
