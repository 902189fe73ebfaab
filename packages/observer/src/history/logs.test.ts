import { Context } from '@deepseek-ai/cordis'
import { expect, test } from 'vitest'
import { Observer } from '../observer.ts'

test('a chatty plugin pushes out only its own lines, and lines from before the observer are kept', async () => {
  const ctx = new Context()
  await ctx.plugin({ name: 'early', apply: (own) => own.logger.error('%s has %d%% left', 'disk', 3.7, { path: '/' }) })
  const observer = new Observer(ctx)
  await ctx.plugin({
    name: 'chatty',
    apply(own) {
      for (let n = 0; n < 1000; n++) own.logger.debug('x'.repeat(10_000))
    },
  })
  expect(observer.logs({ level: 'warn' }).entries).toMatchObject([
    { label: 'early', text: "disk has 3% left { path: '/' }" },
  ])
  const { entries, window } = observer.logs({ plugin: 'chatty', limit: 1 })
  expect(window).toMatchObject({ matched: 200, retained: 201, truncated: true })
  expect(entries[0]!.text).toHaveLength(4001)
})

test("unloading removes our exporter and leaves a later one's", async () => {
  const ctx = new Context()
  const fiber = await ctx.plugin({ apply: (own) => void new Observer(own) })
  const seen: string[] = []
  ctx.logger.exporter({ export: ({ args }) => void seen.push(args[0]) })
  await fiber.dispose()
  ctx.logger.info('still heard')
  expect([seen, ctx.logger.exporters.size]).toEqual([['still heard'], 2])
})
