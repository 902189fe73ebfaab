import { isCount, isInStep, rewrite, typesOfFormat, type Json, type Row } from '@dsh-debugger/session-log/loading'
import { addTo, isStrict, newRow, rearrange, type Rule } from '../log.ts'

const isBracket = ({ type }: Row): boolean => /^(?:turn|step)\/(?:start|end)$/.test(type)

/** Turns and steps open and close in order, and count from 1. Lost events and a second writer both upset that. */
export const brackets: Rule = {
  id: 'turn-order',
  *apply(log) {
    if (!isStrict(log)) return
    const before = new Map<Row, Row[]>()
    let [turn, step] = [0, 0]
    /** The numbers that the file gives the open turn and step. */
    let open: { turn?: unknown; step?: unknown } = {}
    let first: Row | undefined

    for (const row of log.rows) {
      const { type, data } = row
      if (!typesOfFormat(log.version).has(type)) continue
      // An event that has lost its numbers is taken to be where it lies.
      const hasLost = (key: string): boolean =>
        !isCount(data[key]) && (isInStep(row) || (isBracket(row) && (key === 'turn' || type.startsWith('step/'))))
      for (const key of ['turn', 'step'] as const) {
        if (!hasLost(key)) continue
        first ??= row
        rewrite(row, type, Object.assign(data, { [key]: open[key] ?? (key === 'turn' ? turn : step) + 1 }))
      }
      if (!isCount(data.turn)) continue
      const add = (added: string, members: Json): void => {
        first ??= row
        addTo(before, row, newRow(log, row, added, members))
      }
      const startsTurn = type === 'turn/start'
      const needsStep = type === 'step/start' || isInStep(row)
      // A result stays in the step of its call, whatever numbers it has.
      const mayMoveOn = needsStep && type !== 'tool/result' && type !== 'tool/call'
      const leavesTurn = startsTurn || (mayMoveOn && open.turn !== data.turn)
      const leavesStep =
        leavesTurn || type === 'step/start' || type === 'turn/end' || (mayMoveOn && open.step !== data.step)
      if (leavesStep && open.step !== undefined) {
        add('step/end', { turn, step })
        open.step = undefined
      }
      if (leavesTurn && open.turn !== undefined) {
        add('turn/end', { turn, reason: { kind: 'interrupted' } })
        open = {}
      }
      if ((startsTurn || needsStep) && open.turn === undefined) {
        ;[turn, step, open] = [turn + 1, 0, { turn: data.turn }]
        if (!startsTurn) add('turn/start', { turn })
      }
      if (needsStep && open.step === undefined) {
        open.step = data.step ?? null
        step++
        if (type !== 'step/start') add('step/start', { turn, step })
      }
      if ((type === 'step/end' && open.step === undefined) || (type === 'turn/end' && open.turn === undefined)) {
        first ??= row
        row.dropped = true
      }
      // A pruned result keeps the numbers of the one that it replaces, which the next rule sees to.
      if (open.turn === undefined || (type === 'tool/result' && !needsStep)) continue
      const hasStep = isCount(data.step) && open.step !== undefined
      if (data.turn !== turn || (hasStep && data.step !== step)) {
        first ??= row
        Object.assign(data, hasStep ? { turn, step } : { turn })
      }
      if (type === 'step/end') open.step = undefined
      if (type === 'turn/end') open = {}
    }
    if (!first) return
    rearrange(log, before)
    const message = 'From here on, turns and steps do not open, close and count in order.'
    yield {
      kind: 'turn-order',
      at: first,
      blocks: 'opening',
      message,
      fix: 'Add the missing starts and ends, and renumber.',
    }
  },
}
