import { setTimeout as sleep } from 'node:timers/promises'

/** Polls until `probe` gives a truthy value, and returns it. A throw from `probe` ends the wait. */
export async function waitFor<Value>(
  what: string,
  probe: () => Value | Promise<Value>,
  timeoutMs = 60_000,
  everyMs = 50,
): Promise<Exclude<NonNullable<Value>, false>> {
  const deadline = Date.now() + timeoutMs
  for (;;) {
    const value = await probe()
    if (value) return value as Exclude<NonNullable<Value>, false>
    if (Date.now() > deadline) throw new Error(`Waited ${timeoutMs} ms for ${what}.`)
    await sleep(everyMs)
  }
}
