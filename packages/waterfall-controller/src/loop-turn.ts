import { setImmediate } from 'node:timers'

let turn = 0
let isArmed = false

function advance(): void {
  turn++
  isArmed = false
}

/** A number that differs once the event loop has gone round, but not across microtasks. */
export function loopTurn(): number {
  if (!isArmed) setImmediate(advance)
  isArmed = true
  return turn
}
