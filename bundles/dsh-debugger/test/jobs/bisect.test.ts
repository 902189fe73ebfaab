import { writeFileSync } from 'node:fs'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { bundle, doctor, plugin, writeProfile } from '../profiles.ts'
import { json } from '../support.ts'

test('bisect finds the plugin that fails, and its patch mends the profile', async ({ home }) => {
  const plugins = { fine: plugin(), sick: plugin(`throw new Error('broken')`) }
  const dir = writeProfile(home, 'bare', [], [bundle('bystander'), { plugins }])
  const report = json(await home.cli(['bisect', '--profile', 'bare']))
  expect(report).toMatchObject({ outcome: 'found', culprits: ['sick'], candidates: 3, fixed: true })
  expect(report.failure).toContain('broken')

  expect(report.patchFile.startsWith(dir)).toBe(true)
  writeFileSync(report.patchFile, report.patch, { flag: 'a' })
  expect((await doctor(home, 'bare')).problems).toEqual([])
})
