import { Context } from '@deepseek-ai/cordis'
import { expect, test } from 'vitest'
import { Blamer } from './blamer.ts'

const [outer, inner] = [{ name: 'outer' }, { name: 'inner' }]
const added = { owning: (file) => ({ '/outer.js': outer, '/inner.js': inner })[file], all: () => [] }
const FILES = {
  loop: '/node_modules/@deepseek-ai/dsh-agent-loop/index.js',
  cordis: '/node_modules/@deepseek-ai/cordis/index.js',
  yaml: '/node_modules/yaml/index.js',
  node: 'node:fs',
}

test.each([
  ['a library that a plugin calls', 'loop outer yaml node', outer],
  ['DSH at work for a plugin', 'outer loop', outer],
  ['a plugin that another calls', 'outer inner', inner],
  ["DSH inside a listener's next()", 'loop cordis.waterfall cordis.next outer cordis.next loop', undefined],
  ['the same, where a plugin dispatched', 'inner cordis.waterfall cordis.next outer cordis.next loop', inner],
  ['a listener before it calls next()', 'loop cordis.waterfall cordis.next outer yaml', outer],
])('%s', (_what, stack, row) => {
  const frames = stack.split(' ').map((frame) => {
    const [file, name] = frame.split('.')
    return { file: FILES[file] ?? `/${file}.js`, name, line: 1, column: 1 }
  })
  expect(new Blamer(new Context(), added).of(frames.reverse()).row).toBe(row)
})
