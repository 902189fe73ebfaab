import { Trajectory } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { masking } from '../mask.ts'
import { OwnValues } from './own-values.ts'
import { Reconciler } from './reconciler.ts'

const page = (port: number) => `Current DeepSeek Harness Web GUI URL: "http://127.0.0.1:${port}".`
const IDS = [
  '11111111-aaaa-4aaa-8aaa-111111111111',
  '22222222-bbbb-4bbb-8bbb-222222222222',
  '33333333-cccc-4ccc-8ccc-333333333333',
]

/** A run of ten seconds, whose host started five before it. */
function own(side: number, at: string, home: string) {
  const createdAt = Date.parse(at)
  const header = { id: `session-${IDS[side]}`, version: 4, createdAt }
  const trajectory = new Trajectory(header)
  const message = { role: 'user', source: '@deepseek-ai/dsh-system-prompt', text: page(4000 + side) }
  trajectory.push({ kind: 'message', message, seq: 0, time: createdAt + 10_000 })
  const mapBack = (text: string) => text.replaceAll(`/tmp/copy${side}`, '/app')
  const where = { home, mask: masking({ home }), ...(side && { boot: createdAt - 5000, mapBack }) }
  return new OwnValues({ header, trajectory }, where)
}
const SIDES = [
  own(0, '2026-03-02T12:00:00Z', '/home/me/.dsh'),
  own(1, '2026-06-10T11:30:20Z', '/tmp/my trial/home'),
  own(2, '2026-06-10T11:30:40Z', '/tmp/other/home'),
]

/** Why each differing value is ignored, or false for a divergence. `again` is what a second replay says. */
function judge(recorded: string, replayed: string, again = replayed) {
  const place = { stepIndex: 0, part: 'system', subjectAt: () => 'mine' }
  const between = new Reconciler(SIDES[1], SIDES[2], 'anything')
  between.reconcile(replayed, again, place)
  const reconciler = new Reconciler(SIDES[0], SIDES[1], between.seen)
  return (
    reconciler.reconcile(recorded, replayed, place) === recorded && reconciler.ignored.map(({ kind }) => kind).join()
  )
}

test.each([
  ['Deadline: 2026-09-01', 'Deadline: 2026-10-01'],
  ['Deadline: 2026-03-02', 'Deadline: 2026-06-11'],
  ['Deadline: 2026-03-03', 'Deadline: 2026-06-10'],
  ['Deadline: March 9, 2026', 'Deadline: March 19, 2026'],
  ['Freeze at 2026-03-01T00:00:00Z', 'Freeze at 2026-06-10T11:30:18Z'],
  ['Backups run at 02:00:00', 'Backups run at 03:00:00'],
  ['Expires 1780000000', 'Expires 1790000000'],
  ['Commit 3f786850e387550fdab836ed7e6dc881de23001b', 'Commit 89e6c98d92887913cadf06b2adb97f26cde4849b'],
  ['Tenant 7c9e6679-7425-40de-944b-e07fc1f90ae7', 'Tenant 550e8400-e29b-41d4-a716-446655440000'],
  ['Tenant 7c9e6679-7425-40de-944b-e07fc1f90ae7', `Tenant ${IDS[1]}`],
  ['The API is at localhost:8080', 'The API is at localhost:9090'],
  ['The API is at localhost:8080', 'The API is at localhost:4001'],
  ['Cache in /tmp/alpha', 'Cache in /tmp/omega'],
  ['Run /x/node_modules/eslint/bin.js', 'Run /x/node_modules/biome/bin.js'],
  ['Now 2026-03-02T12:00:03Z, due 2026-09-01', 'Now 2026-06-10T11:30:23Z, due 2026-10-01'],
])('%j becoming %j is a divergence', (recorded, replayed) => {
  expect(judge(recorded, replayed)).toBe(false)
})

test.each([
  ['Now 2026-03-02T12:00:03.120Z.', 'Now 2026-06-10T11:30:23.999Z.', 'clock'],
  ['Now 2026-03-02 20:00:03', 'Now 2026-06-10 19:30:23', 'clock'],
  ['Now 3/2/2026, 12:00:03 PM', 'Now 6/10/2026, 11:30:23 AM', 'clock'],
  ['Mon Mar 02 2026 20:00:03 GMT+0800 (CST)', 'Wed Jun 10 2026 19:30:23 GMT+0800 (CST)', 'clock'],
  ['Today is Monday, March 2, 2026.', 'Today is Wednesday, June 10, 2026.', 'clock'],
  ['今天是2026年3月2日，12:00。', '今天是2026年6月10日，11:30。', 'clock,clock'],
  ['At 1772452803000', 'At 1781091023000', 'clock'],
  ['Up since 2026-02-27T08:12:41Z', 'Up since 2026-06-10T11:30:17Z', 'clock'],
  [`Log: /var/log/session-${IDS[0]}.txt`, `Log: /var/log/session-${IDS[1]}.txt`, 'session'],
  [page(4000), page(4001), 'port'],
  ['Notes are in /home/me/.dsh/notes.', 'Notes are in /tmp/my trial/home/notes.', 'home'],
  ['Run /a/node_modules/mine/bin.js', 'Run /b/node_modules/mine/bin.js', 'install'],
  ['Work in /app/src.', 'Work in /tmp/copy1/src.', ''],
])('%j becoming %j is ignored, as %j', (recorded, replayed, kind) => {
  expect(judge(recorded, replayed)).toBe(kind)
})

test('a value that a second replay changes again is ignored, but not what is fixed beside it', () => {
  expect(judge('Run V1StGXR8_Z5', 'Run 4f-90d13a42', 'Run kQ7pLm2xWc9')).toBe('varies')
  expect(judge('Run a1b2, tenant 17', 'Run c3d4, tenant 18', 'Run e5f6, tenant 18')).toBe(false)
  expect(judge('Job blue-a1b2', 'Job teal-c3d4', 'Job teal-e5f6')).toBe(false)
  const due = (day: number) => [`By 2026-03-0${day}T12:00:03Z`, 'By 2026-06-11T11:30:23Z', 'By 2026-06-11T11:30:43Z']
  expect([judge(...due(3)), judge(...due(9))]).toEqual(['varies', false])
})

test('a value that the record kept from step to step, and the replay does not, is a divergence', () => {
  const uuid = (n: number) => `${String(n).repeat(8)}-7425-40de-944b-e07fc1f90ae7`
  const place = (stepIndex: number) => ({ stepIndex, part: 'system', subjectAt: () => 'mine' })
  function judgeSteps(...sides: number[][]) {
    const [recorded, replayed, again] = sides.map((steps) => steps.map((n) => `Tenant ${uuid(n)}`))
    const between = new Reconciler(SIDES[1], SIDES[2], 'anything')
    replayed.forEach((text, at) => between.reconcile(text, again[at], place(at)))
    const reconciler = new Reconciler(SIDES[0], SIDES[1], between.seen)
    const divergesAt = recorded.findIndex((text, at) => reconciler.reconcile(text, replayed[at], place(at)) !== text)
    return { divergesAt, ignored: reconciler.ignored.length }
  }
  expect(judgeSteps([1, 1], [3, 4], [5, 6])).toEqual({ divergesAt: 1, ignored: 0 })
  expect(judgeSteps([1, 2], [3, 4], [5, 6])).toEqual({ divergesAt: -1, ignored: 2 })
  // Drawn once for each start of the host, or constant: one record cannot tell.
  expect(judgeSteps([1, 1], [3, 3], [5, 5])).toEqual({ divergesAt: -1, ignored: 1 })
})
