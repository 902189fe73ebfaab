/** Tells what DSH's own rows do by themselves from what the user's patches and plugins make them do. */
import { BUNDLE, isUntouched, type Composition } from '@dsh-debugger/dsh-home'
import type { Problem } from '@dsh-debugger/protocol/doctor'

/** The other kinds name a second party: a rival, or a stored value. */
const SOLITARY = new Set(['import-failed', 'export-missing', 'plugin-failed', 'config-refused', 'service-missing'])

/** Whether DSH boots on past it, and nothing in it points at the user. */
export function maybeStocksOwn({ rows, profile }: Composition, problem: Problem): boolean {
  const { kind, row: id, plugin, message, stopsBoot } = problem
  const row = rows.findLast((one) => one.id === id)
  // A preset's rows are in no layer.
  const isStock = row ? isUntouched(row) : plugin?.startsWith('@deepseek-ai/') === true
  return isStock && SOLITARY.has(kind) && stopsBoot === false && !message.includes(profile.home)
}

/** An import rests on no other row. Any other fault of a stock row may follow from something that was added. */
export function isSurelyStocksOwn(composition: Composition, problem: Problem): boolean {
  const { bundles, rows } = composition
  const isPlain =
    bundles.every(({ isStock, name }) => isStock || name === BUNDLE) &&
    rows.every((row) => row.id === BUNDLE || isUntouched(row))
  return maybeStocksOwn(composition, problem) && (problem.kind === 'import-failed' || isPlain)
}

export function asNote(problem: Problem): Problem {
  const fix = 'A stock profile of this DSH does this by itself. Nothing of yours is the cause.'
  return { ...problem, fix }
}
