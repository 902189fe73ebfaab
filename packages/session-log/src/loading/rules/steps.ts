import { listOf } from '../json.ts'
import { isAppended, isMessage } from '../messages.ts'
import type { LoadRule } from '../objection.ts'
import { isChunk, type Row } from '../rows.ts'

const IN_STEP = new Set('assistant/message assistant/attempt tool/call system/message developer/message'.split(' '))
const IN_TURN = /^(?:request\/|tool\/(?:code|ptc)-dispatch|tool\/result$)/

export const isInStep = (row: Row): boolean =>
  isChunk(row) || IN_STEP.has(row.type) || (row.type === 'tool/result' && isAppended(row))

/** Early hosts went on to a queued prompt without ending the turn before it. */
const queuesTurn = (row?: Row): boolean =>
  row?.type === 'agent/inbox/spliced' && row.data.target === 'next-turn' && listOf(row.data.inserted).length > 0

/** Turns and steps count from 1, open and close in order, and hold the events that name them. */
export const steps: LoadRule = ({ rows, version, loader, migrates, relates, object }) => {
  if (!relates) return
  const endsOldTurns = migrates && (version < 2 || loader.format >= 4)
  let [turn, step, inTurn, inStep] = [0, 0, false, false]
  let awaitsStep = version < 3 && loader.format >= 3
  let previous: Row | undefined
  for (const row of rows) {
    const { type, data } = row
    const isHere: boolean = inTurn && data.turn === turn
    let fits = true
    // A migration puts an attempt where its last chunk was, so its first may come before the step starts.
    if (isChunk(row) && !inStep) fits = isHere && data.step === step + 1
    else if (isInStep(row)) fits = isHere && inStep && data.step === step
    else if (type === 'step/start') {
      fits = isHere && !inStep && data.step === ++step
      inStep = true
      awaitsStep = false
    } else if (type === 'step/end') {
      fits = isHere && inStep && data.step === step
      inStep = false
    } else if (type === 'turn/start') {
      fits = (!inTurn || (endsOldTurns && !inStep && queuesTurn(previous))) && data.turn === ++turn
      ;[step, inTurn] = [0, true]
    } else if (type === 'turn/end') {
      fits = isHere && !inStep
      inTurn = false
    } else if (type === 'llm/retry' && !(isHere && data.step === step))
      object('misfit', row, 'An llm/retry event names another step than the one that it is in.')
    else if (!inTurn && IN_TURN.test(type)) object('misfit', row, `A ${type} event is outside any turn.`)
    // All that follows would be wrong for the same reason.
    if (!fits) return object('turn-order', row, 'From here on, turns and steps do not open, close and count in order.')

    if (awaitsStep && isMessage(row)) {
      object('early-message', row, 'The migration refuses a message before the first step.', { ofMigration: true })
      awaitsStep = false
    }
    previous = row
  }
}
