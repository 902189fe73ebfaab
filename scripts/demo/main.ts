import { commandOf } from '@dsh-debugger/testkit'
import { guide } from './guide.ts'
import { createDemoStack, stageDemo } from './stage.ts'

// The handlers stay on, so that a second Ctrl-C cannot cut the clean-up short.
let interrupted = false
const interruption = new Promise<void>((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      interrupted = true
      resolve()
    })
  }
})

const stack = createDemoStack()
try {
  await commandOf(stack.home.release)
  console.log('Starting DSH in a throwaway home, and recording some runs…')
  const run = await stageDemo(stack)
  if (!interrupted) console.log(guide(stack, run))
  await Promise.race([interruption, stack.host.exited])
  if (!interrupted) throw new Error(`DSH exited:\n${stack.host.output}`)
} catch (error) {
  if (!interrupted) throw error
} finally {
  await stack.stop()
}
