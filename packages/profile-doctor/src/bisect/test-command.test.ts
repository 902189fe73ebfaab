import { expect, test } from 'vitest'
import { checkTestCommand, runTest } from './test-command.ts'

const judge = (command: string, testTimeoutMs = 60_000) =>
  checkTestCommand(command).then(() => runTest(command, {}, { testTimeoutMs }))

test.for(['nmp test', './absent', './absent.sh', 'node chekc.mjs', 'python3 "no such.py" -v', 'echo "open', 'if true'])(
  '%s is a slip, and no failing test',
  async (command) => {
    await expect(judge(command)).rejects.toMatchObject({ code: 'invalid-arguments' })
  },
)

test.for([
  ['node -e 0', undefined],
  ['FILE=a/b.txt true', undefined],
  ['sh "$NOWHERE/x.sh" || true', undefined],
  ['test -f absent.txt', 'The command exited with 1.'],
])('%s is a test', async ([command, failure]) => {
  expect(await judge(command)).toBe(failure)
})

test('one that does not end fails', async () => {
  expect(await judge('sleep 60', 50)).toContain('took over 50 ms')
})
