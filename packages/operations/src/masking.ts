/** What every answer and error passes through on its way to a model. Loaded at the first such call. */
import { credentialsOf, type CredentialPlaces } from '@dsh-debugger/dsh-home/credentials'
import { Masker } from '@dsh-debugger/masker'
import type { Operation, RunMaskingService } from '@dsh-debugger/protocol'

export interface MaskingOptions {
  /** Where DSH's own credentials are. */
  places?: CredentialPlaces
  /** Reads runs, in a host's worker. Without it, only what an answer itself shows to be secret is masked. */
  runs?(): RunMaskingService | undefined
}

/** The fields that name a run. Of those that one object has, the first that is exact counts. */
const EXACT_NAMES = ['run', 'path']
const NAMES = ['base', 'head', 'sessionId', 'forkId']
const MAX_DEPTH = 3

function runsNamedIn(value: unknown, depth = 0): string[] {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return []
  const named = (keys: string[]): string[] =>
    keys.map((key): unknown => Reflect.get(value, key)).filter((name) => typeof name === 'string')
  // A listed session has its log's path, and an export's path is no run.
  const exact = named('relativePath' in value ? EXACT_NAMES : ['run'])
  const inner = Object.entries(value).flatMap(([key, item]) => (key === 'args' ? [] : runsNamedIn(item, depth + 1)))
  return [...(exact.length ? exact : named(NAMES)), ...inner]
}

/** `input` is the call's, which says what runs the value may quote. */
export async function mask(value: unknown, input: unknown, { places, runs }: MaskingOptions): Promise<unknown> {
  const names = [...new Set([...runsNamedIn(input, MAX_DEPTH), ...runsNamedIn(value)])]
  const reader = names.length ? runs?.() : undefined
  if (reader) return reader.mask({ value, runs: names })
  return new Masker({ credentials: places && credentialsOf(places) }).answer(value)
}

export async function maskResult(
  { exact }: Operation,
  result: unknown,
  input: unknown,
  options: MaskingOptions,
): Promise<unknown> {
  if (exact === true) return result
  if (!exact || typeof result !== 'object' || result === null || !(exact in result)) return mask(result, input, options)
  const masked = await mask({ ...result, [exact]: null }, input, options)
  return { ...Object(masked), [exact]: Reflect.get(result, exact) }
}
