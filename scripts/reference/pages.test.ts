import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PAGES, ROOT } from './pages.ts'

const read = (...patterns: string[]) =>
  globSync(patterns.map((pattern) => join(ROOT, pattern)))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n')

test.for(Object.keys(PAGES))('%s is the page that the code gives', async (path) => {
  expect(read(path), 'Run: pnpm run docs:reference').toBe(await PAGES[path]!())
})

test.for([
  ['error code', 'packages/protocol/src/errors.ts', /^ {2}\| '([a-z-]+)'/gm, ['docs/cli.md']],
  [
    "kind of doctor's",
    'packages/profile-doctor/src/{doctor,checks/*,boot/*}.ts',
    /kind: '([a-z-]+)'/g,
    ['docs/{boot,cli}.md'],
  ],
])('the manual has every %s', ([, source, pattern, pages]) => {
  const names = [...read(source).matchAll(pattern)].map(([, name]) => name)
  expect(names.length).toBeGreaterThan(20)
  expect(names.filter((name) => !read(...pages).includes(`\`${name}\``))).toEqual([])
})
