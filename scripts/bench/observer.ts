import { Context } from '@deepseek-ai/cordis'
import { isStreamDelta } from '@dsh-debugger/host'
import { Observer } from '@dsh-debugger/observer'
import { cpuPerCall, interleave, type Figure } from './measure.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'bench/emit'(value: number): void
  }
}

const LISTENERS = 5
const DISPATCHES = 5000
const ROUNDS = 201

async function emitApp(watch: (ctx: Context) => unknown): Promise<(count: number) => void> {
  const ctx = new Context()
  let heard = 0
  for (let index = 0; index < LISTENERS; index++)
    await ctx.plugin((plugin: Context) => void plugin.on('bench/emit', () => void heard++))
  await ctx.plugin((plugin: Context) => void watch(plugin))
  return (count) => {
    heard = 0
    for (let index = 0; index < count; index++) ctx.emit('bench/emit', index)
    if (heard !== count * LISTENERS) throw new Error('A listener was not called.')
  }
}

export async function observer(): Promise<Figure[]> {
  const listenIdly = (ctx: Context): unknown => ctx.on('internal/dispatch', () => {}, { global: true })
  let watcher: Observer | undefined
  const us = await interleave(ROUNDS, {
    floor: cpuPerCall(DISPATCHES, await emitApp(listenIdly)),
    control: cpuPerCall(DISPATCHES, await emitApp(listenIdly)),
    observed: cpuPerCall(DISPATCHES, await emitApp((ctx) => (watcher = new Observer(ctx, { isStreamDelta })))),
  })
  if (watcher?.dispatches({ limit: 1 }).records[0]?.id !== (ROUNDS + 1) * DISPATCHES)
    throw new Error('The observer missed dispatches.')
  return [
    {
      name: 'Observer on emit, against an empty internal/dispatch listener',
      value: us.observed / us.floor,
      atMost: 1.05,
      unit: '×',
      control: us.control / us.floor,
      detail: `${us.observed.toFixed(2)} µs against ${us.floor.toFixed(2)} µs`,
    },
  ]
}
