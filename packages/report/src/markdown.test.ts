import { expect, test } from 'vitest'
import { sectionText } from './markdown.ts'

test('no text leaves its fence, or becomes markup or a mention', () => {
  const finding = {
    kind: 'tool-throws',
    severity: 'error',
    summary: 'The tool <img> of @ada/notes `threw` [a](https://a.example)',
    error: '```` # Title',
    stack: ['at `````'],
  }
  const section = { name: '@ada/notes', tracker: null, isBareFile: false, findings: [finding], more: 0 }
  const text = sectionText(section, { system: 'Linux', packages: [], bareFiles: 0 })
  expect(text).toContain('\n``````text\n```` # Title\n    at `````\n``````\n')
  expect(text).toContain('\nThe tool `<img>` of `@ada/notes` `` `threw` `` `[a](https://a.example)`\n')
  expect(text).toContain('Tracker: none.')
})
