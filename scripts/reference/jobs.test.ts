import { globSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { BUNDLE_DIR, RELEASES } from '@dsh-debugger/testkit'
import { expect, test } from 'vitest'
import { JOB_TABLE, JOBS, VERSIONS_PAGE } from './jobs.ts'

test('the table of versions has each job that is tested, on each release. Else run docs:versions', () => {
  const tested = globSync('test/{contract,jobs}/*.test.ts', { cwd: BUNDLE_DIR }).map((file) =>
    basename(file, '.test.ts'),
  )
  expect(Object.keys(JOBS).toSorted()).toEqual(tested.toSorted())
  const [header, , ...rows] = JOB_TABLE.exec(readFileSync(VERSIONS_PAGE, 'utf8'))![0]
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    )
  expect(header).toEqual(['Job', ...RELEASES.map(({ version }) => version)])
  expect(rows).toEqual(Object.values(JOBS).map((title) => [title, ...RELEASES.map(() => 'Works')]))
})
