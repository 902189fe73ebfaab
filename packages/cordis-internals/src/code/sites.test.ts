import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context } from '@deepseek-ai/cordis'
import { buildSync } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { originOf } from '../fibers.ts'
import { isBug, readsAsBug } from './bugs.ts'
import { siteOf, siteOfError } from './sites.ts'

function profileWith(files: Record<string, string | object>) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-debugger-')))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), typeof content === 'string' ? content : JSON.stringify(content))
  }
  async function row(name: string) {
    const app = new Context().extend({ baseUrl: `${pathToFileURL(dir)}/` })
    const { ctx } = await app.plugin({ name: 'SomeService', apply() {} })
    return Object.assign(ctx.fiber, { entry: { id: 'r', options: { id: 'r', name } } })
  }
  return { dir, row }
}

function thrownBy(work: () => unknown) {
  try {
    return work()
  } catch (error) {
    return error
  }
}

test.for(['linked', 'inline'] as const)('a minified plugin is read through its %s source map', async (sourcemap) => {
  const { dir, row } = profileWith({
    'node_modules/notes/package.json': { name: 'notes', version: '2.0.0', main: 'lib/index.js' },
    'node_modules/notes/src/index.ts': "export { size } from './size.ts'",
    'node_modules/notes/src/size.ts':
      'type Note = { text: string }\n\nexport const size = (note: Note) => note.text.length',
  })
  const [source, outfile] = ['src/index.ts', 'lib/index.js'].map((file) => join(dir, 'node_modules/notes', file))
  buildSync({ entryPoints: [source], outfile, bundle: true, minify: true, format: 'cjs', sourcemap })
  const column = createRequire(outfile)('node:fs').readFileSync(outfile, 'utf8').indexOf('length') + 1
  const site = siteOfError(await row('notes'), { stack: `TypeError: x\n    at t (${outfile}:1:${column})` })
  expect(site).toEqual({ version: '2.0.0', file: 'src/size.ts', line: 3, stack: ['at t (notes/src/size.ts:3:47)'] })
})

test('a row that names a dependency or a file of an installed package is that package', async () => {
  const { dir, row } = profileWith({
    'package.json': { dependencies: { suite: '1' } },
    'node_modules/suite/package.json': { name: 'suite', version: '1.1.0', dependencies: { part: '1' } },
    'node_modules/suite/extra.js': '',
    'node_modules/part/package.json': { name: 'part', version: '9.0.0', main: 'index.js' },
    'node_modules/part/index.js': '\nwanted',
    'bare.js': '',
  })
  const owner = { label: 'suite › r', row: 'r', package: 'suite' }
  expect(originOf(await row('part'))).toEqual(owner)
  expect(siteOf(await row('part'), 'wanted')).toEqual({ version: '1.1.0', file: 'node_modules/part/index.js', line: 2 })
  expect(originOf(await row(join(dir, 'node_modules/suite/extra.js')))).toEqual(owner)
  expect(originOf(await row(join(dir, 'bare.js')))).toMatchObject({
    label: 'SomeService',
    package: join(dir, 'bare.js'),
  })
})

test('an error that the engine raised is a bug, and one that the code made is not', () => {
  const { dir } = profileWith({
    'tool.cjs': 'exports.ran = () => "a".repeat(-1)\nexports.made = () => { throw new RangeError("Too few") }',
  })
  const { ran, made } = createRequire(dir)(join(dir, 'tool.cjs'))
  expect([ran, made, () => JSON.parse('{'), () => join(undefined)].map(thrownBy).map(isBug)).toEqual([
    true,
    false,
    false,
    true,
  ])
  expect(['ctx.foo is not a function', 'save: total is not defined'].map(readsAsBug)).toEqual([true, true])
  expect(['API_KEY is not defined', '/tmp/a is not a directory'].map(readsAsBug)).toEqual([false, false])
})
