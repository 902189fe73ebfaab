import { bash, recordSession, withPlugins } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { json } from '../support.ts'

test('step names the owner of every section and tool, and who rewrote a section or denied a call', async ({
  stack,
}) => {
  const turn = { prompt: 'Tidy up.', replies: [{ calls: [bash('rm README.md')] }, { text: 'I may not.' }] }
  const { sessionId } = await withPlugins(
    stack,
    ['step-counter', 'ticket-tool', 'house-style', 'tool-reworder', 'command-guard'],
    async () => {
      await stack.call('cordis_profiler_enable')
      onTestFinished(async () => void (await stack.call('cordis_profiler_disable')))
      return recordSession(stack.host, stack.model, [turn])
    },
  )
  // The counter's section has changed by step 1, which later hosts log in another way.
  for (const stepIndex of ['0', '1']) {
    const { sections, tools } = json(await stack.home.cli(['step', sessionId, stepIndex])).plugins
    expect([...sections, ...tools].filter(({ owner }) => !owner)).toEqual([])
    expect(sections.map(({ owner }) => owner.row)).toEqual(
      expect.arrayContaining(['step-counter', 'system-prompt', 'tool-bash']),
    )
    expect(sections.filter(({ rewritten }) => rewritten).map(({ name }) => name)).toEqual(['harness:identity'])
    expect(tools.filter(({ rewritten }) => rewritten).map(({ name }) => name)).toEqual(['read'])
    expect(tools.find(({ name }) => name === 'open_ticket').owner.row).toBe('ticket-tool')
  }
  const { acts } = json(await stack.home.cli(['step', sessionId, '0'])).plugins
  expect(
    acts
      .filter(({ builtIn, kind }) => !builtIn && kind !== 'delayed')
      .toSorted((a, b) => a.kind.localeCompare(b.kind) || a.row.localeCompare(b.row)),
  ).toMatchObject([
    { row: 'house-style', kind: 'changed' },
    { row: 'tool-reworder', kind: 'changed' },
    { row: 'command-guard', kind: 'denied', detail: 'Deleting is not allowed' },
  ])
})
