import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findBlock, insertBlock, linesOf, markerOf, removeBlock } from '../src/blocks/edit.ts'
import { blockOf, languageOf, objectionTo } from '../src/blocks/place.ts'
import { sideEffectIn } from '../src/blocks/side-effects.ts'
import { looksSecret } from '../src/secrets.ts'

const ID = 'a'.repeat(32)
const blockFor = (file, probe = 'P1') =>
  blockOf(languageOf(file), markerOf(ID, probe), {
    event: { kind: 'probe', label: 'é', hypothesisIds: [], location: { file, line: 1 } },
    fields: [['名', 'x']],
    collector: { sessionId: ID, ingestToken: 't', url: 'http://127.0.0.1:9', isRemote: false },
  })

const row = fc.record({
  text: fc.string({ unit: fc.constantFrom(' ', '\t', 'a', '#', '\xE9', '\xFF', '\xA0', '{'), maxLength: 5 }),
  eol: fc.constantFrom('\n', '\r\n'),
  edit: fc.constantFrom('keep', 'change', 'add', 'delete'),
})
const EDITS = { keep: '$&', change: 'changed', add: '$&\nadded', delete: '' }

test('insert, edit elsewhere, then clean up equals the edit alone', () => {
  const places = fc.array(fc.nat(), { minLength: 1, maxLength: 4 })
  const property = fc.property(fc.array(row), fc.boolean(), fc.boolean(), places, (rows, bom, open, spots) => {
    const body = rows.map(({ text, eol, edit }, at) => (edit === 'keep' ? text : `${text}<${at}>`) + eol).join('')
    const original = (bom ? '\xEF\xBB\xBF' : '') + body + (open ? 'last' : '')
    const edited = (content) =>
      rows.reduce(
        (text, { edit }, at) =>
          text.replace(new RegExp(edit === 'delete' ? `[ \ta#\xE9\xFF\xA0{]*<${at}>\r?\n` : `<${at}>`), EDITS[edit]),
        content,
      )
    const lines = spots.map((spot) => 1 + (spot % (linesOf(original).length + 1))).toSorted((a, b) => b - a)
    let content = lines.reduce(
      (text, line, at) => insertBlock(text, line, blockFor(at % 2 ? 'a.py' : 'a.ts', `P${at}`)),
      original,
    )
    content = edited(content)
    for (const at of spots.keys()) content = removeBlock(content, findBlock(content, markerOf(ID, `P${at}`)))
    expect(content).toBe(edited(original))
  })
  fc.assert(property, { seed: 8, numRuns: 500 })
})

test.for([
  ['a.js', 'if (x)\n  go()\n', 2, 'no braces'],
  ['a.js', 'go(1,\n  2)\n', 2, 'would not parse'],
  ['a.ts', 'const a: string = `\ntext\n`\n', 2, 'inside a string'],
  ['a.py', 'class A:\n    def f(\n        self,\n    ):\n        pass\n    if 1:\n        k = 5\n', 7, 'class body'],
  ['a.js', '#!/bin/node\n', 1, '#!'],
  ['a.js', 'go()\n', 9, 'has 1 lines'],
  ['a.py', 'if x:\n  go()\nelse:\n  stop()\n', 3, 'split a statement'],
  ['a.py', 'a = """\ntext\nmore"""\n', 2, 'inside a string'],
])('%s: %j takes no probe before line %i', async ([file, content, line, reason]) => {
  expect(await objectionTo(languageOf(file), content, line, blockFor(file))).toContain(reason)
})

test('a secret is refused, and what is only derived from one is not', () => {
  const secret = [
    'user.password',
    "headers['authorization']",
    'process.env',
    'dict(os.environ)',
    'req.body',
    'apiKey.slice(1)',
  ]
  const harmless = ['Boolean(user.password)', 'len(token)', 'req.body.length', 'token !== undefined', 'tokenCount']
  expect([...secret, ...harmless].filter((expression) => looksSecret('value', expression))).toEqual(secret)
})

test('a method of a class takes a probe', async () => {
  const source = 'class A:\n    def f(\n        self,\n    ):\n        return 1\n'
  expect(await objectionTo(languageOf('a.py'), source, 5, blockFor('a.py'))).toBeUndefined()
})

test.for([
  [
    'a.js',
    ['x = 5', 'x++', 'x ||= 1', 'a?.pop()', 'delete a.b'],
    ['a >= b', 'a !== b', '[...a].sort()', 'a.map((b) => b)', '"x=1"'],
  ],
  ['a.py', ['(x := 5)', 'next(rows)', 'rows.append(1)'], ['sorted(a, key=len)', 'node.next', 'a == b']],
])('fields of %s that change the program are told from those that do not', ([file, changing, reading]) => {
  const changes = (expression) => sideEffectIn(expression, languageOf(file).changing) !== undefined
  expect([...changing, ...reading].filter(changes)).toEqual(changing)
})
