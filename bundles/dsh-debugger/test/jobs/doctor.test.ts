import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { doctor } from '../profiles.ts'
import { json } from '../support.ts'

test.for(['web', 'headless'] as const)(
  'a fresh %s profile is sound, without the bundle and with it',
  async (profile, { home }) => {
    const sound = { problems: [], boots: 1, hostVersion: home.release.version }
    home.install(home.release, { isFresh: true })
    const bare = await doctor(home, profile)
    expect(bare).toMatchObject(sound)
    expect(bare.notes.filter(({ row }) => row !== 'office-to-pdf')).toEqual([])

    await home.addBundle(profile)
    const { features, ...report } = await doctor(home, profile)
    expect(report).toMatchObject({ ...sound, notes: bare.notes.map(({ kind, row }) => ({ kind, row })) })
    expect(features.filter(({ state }) => state !== 'off')).toEqual([])
    const off = Object.fromEntries(features.map(({ name, detail }) => [name, detail]))
    if (profile === 'web') expect(Object.keys(off)).toEqual(['mcp'])
    else expect(off.browser).toContain('no connection service')
  },
)

test('doctor reaches a running host through its profile, and finds the DSH that it runs on', async ({ stack }) => {
  const report = json(await stack.home.cli(['doctor', '--skip-boot'], { PATH: '' }))
  expect(report).toMatchObject({ problems: [], authenticated: true, hostVersion: stack.home.release.version })
})
