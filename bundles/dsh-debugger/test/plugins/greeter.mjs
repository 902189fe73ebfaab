// What a third-party plugin writes to add an operation: a definition and a handler.
import { defineOperation, provideOperation } from '@dsh-debugger/protocol'
import * as v from 'valibot'

const greet = defineOperation({
  name: 'demo_greet',
  command: 'greet <who>',
  summary: 'Greets someone.',
  authority: 'metadata',
  input: v.object({ who: v.string(), repeatCount: v.optional(v.pipe(v.number(), v.description('How often')), 1) }),
  output: v.object({ greeting: v.string() }),
})

export const name = 'greeter'

export function apply(ctx) {
  ctx.inject(['debuggerOperations'], (ready) => {
    provideOperation(ready, greet, ({ who, repeatCount }) => ({
      greeting: `Hello, ${who}! `.repeat(repeatCount).trim(),
    }))
  })
}
