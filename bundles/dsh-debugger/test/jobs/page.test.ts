import { join } from 'node:path'
import type { Home } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { FOUND, HALVES } from '../browser-halves.ts'
import { contentsOf, doctor, expectProblems, plugin, WEB, writeProfile, type Piece } from '../profiles.ts'

const PRESETS = {
  sound: [{ id: 'files', name: '@deepseek-ai/dsh-tool-fs' }],
  refused: [{ id: 'persona', name: '@deepseek-ai/dsh-persona', config: { text: 5, prefix: 5 } }],
  absent: [{ id: 'gone', name: 'dsh-not-installed' }],
}

/** The presets, and two with a plugin of their own, as this release keeps them. */
function presets(home: Home): Piece {
  const own = (id: string) => [{ id, name: join(home.profileDir('web'), `${id}.mjs`) }]
  const all = Object.entries({ ...PRESETS, throwing: own('thrower'), waiting: own('waiter') })
  const files = { 'thrower.mjs': plugin(`throw new Error('no key')`), 'waiter.mjs': plugin('', ['nowhere']) }
  if (home.release.format < 4)
    return {
      files: {
        ...files,
        ...Object.fromEntries(all.map(([id, rows]) => [`../../.agent-presets/${id}/agent.cordis.yml`, rows])),
      },
    }
  const declare = ([id, plugins]) => ({
    id: `preset-${id}`,
    name: '@deepseek-ai/dsh-agent-preset',
    config: { id, plugins },
  })
  return { files, patches: [{ insert: all.map(declare) }] }
}

test('one run of doctor names every broken browser half and agent preset', async ({ home, chromium, skip }) => {
  if (!chromium) skip()
  writeProfile(home, 'web', WEB, [...HALVES, presets(home)])
  const before = contentsOf(home)
  const report = await doctor(home, 'web', ['--timeout-ms', '90000'])
  const problems = expectProblems(report.problems, [
    ...FOUND,
    ['browser-half-throws', 'after-page', /client.js:6 .*TypeError: Cannot read properties of null/],
    [
      'preset-broken',
      '@deepseek-ai/dsh-persona',
      /\.yml:\d+ .*preset "refused", at its row persona: .*expected string/,
    ],
    ['preset-broken', 'gone', /\.yml:\d+ .*preset "absent", at its row gone: dsh-not-installed cannot be found/],
    ['preset-broken', 'thrower', /thrower.mjs:3 .*preset "throwing", at its row thrower: .*no key/],
    ['preset-broken', 'waiter', /\.yml:\d+ .*preset "waiting", at its row waiter: .*waiting for nowhere/],
  ])
  expect(problems[2]).toMatchObject({
    version: '1.2.3',
    row: 'in-apply',
    message: expect.stringContaining('holds up held-up'),
  })
  expect(report.boots).toBe(1)
  expect(report.notes.filter(({ row }) => row !== 'office-to-pdf')).toEqual([])
  expect(contentsOf(home)).toEqual(before)
})
