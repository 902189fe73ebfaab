export interface Sampling {
  numRuns: number
  seed: number
}

export const SLOW_MS = 20_000

const seen = new Set<string>()

/** Prints each kind of fault once, with the case that showed it. */
export function found(fault: string, example: () => string): void {
  if (!seen.has(fault)) console.error(`FOUND ${fault} (${example()})`)
  seen.add(fault)
  process.exitCode = 1
}

/** A parser that refuses every case was never tried. */
export function tally(kind: string, accepted: number, cases: number): void {
  console.log(`${kind}: ${accepted} accepted, ${cases - accepted} refused`)
  if (!accepted) found(`no case of ${kind} was accepted`, () => 'the sample is out of date')
}
