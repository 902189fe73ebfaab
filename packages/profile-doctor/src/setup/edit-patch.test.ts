import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { editPatch } from './edit-patch.ts'

const edit = (source: string) => editPatch({ file: 'patch.yml', source }, { 'mcp.enabled': true, 'mcp.port': 5 })
const ROW = '- id: dsh-debugger\n  config:\n    mcp:\n      enabled: true\n      port: 5\n'

test.for([
  '',
  '[]\n',
  '# only a comment\n',
  '---\n# after a marker\n',
  '# one\n# two\n[] # three\n',
  '- id: dsh-debugger # mine\n',
  '- id: dsh-debugger\n  config: # empty\n',
  '- { id: dsh-debugger, config: { mcp: { enabled: false } } } # flow\n',
  '- id: dsh-debugger\n  config:\n    mcp:\n      # why\n      enabled: false # for now\n      port: !!js 2 + 2\n',
])('%j gets the row, keeps its comments, and is then left alone', (source) => {
  const edited = edit(source)
  expect(parse(edited)).toEqual(parse(ROW))
  expect(edited.match(/#.*/g)?.toSorted()).toEqual(source.match(/#.*/g)?.toSorted())
  expect(edit(edited)).toBe(edited)
})

test('other rows stay as they were written, with a BOM and CRLF', () => {
  const long = 'word '.repeat(40).trim()
  const source = `\uFEFF# mine\n- id: other\n  config:\n    key: !!js process.env.KEY\n\n    text: '${long}' # long\n`
  const crlf = (text: string) => text.replaceAll('\n', '\r\n')
  expect(edit(crlf(source))).toBe(crlf(source + ROW))
})

test('the row whose config counts is the one edited', () => {
  const rows = parse(
    edit('- {id: dsh-debugger, config: {a: 1}}\n- {id: dsh-debugger, config: {b: 2}}\n- id: dsh-debugger\n'),
  )
  expect(rows.map(({ config }) => config)).toEqual([{ a: 1 }, { b: 2, mcp: { enabled: true, port: 5 } }, undefined])
})

test.for([
  'config: !!js load()',
  'config: *shared',
  'config: { <<: *shared }',
  'config: { mcp: &mine {} }',
  'config: { mcp: { enabled: &off false } }',
])('%s is refused', (config) => {
  const source = `- id: other\n  config: &shared { mcp: {} }\n- id: dsh-debugger\n  ${config}\n`
  expect(() => edit(source)).toThrow('as a plain mapping')
})
