import { readFileSync } from 'node:fs'
import { readLog, storedLog } from '@dsh-debugger/session-log'
import { decodeFrames, recording } from '@dsh-debugger/testkit'
import { expect, test } from 'vitest'
import { stepOf, Trajectory } from '../src/index.ts'

/** The last step of a recording, after `edit` has had its way with each record. */
function sent(format: number, edit = (_record) => {}, { stepIndex = 7, notes = [], hasLog = true } = {}) {
  const lines = decodeFrames(readFileSync(recording('fix-the-cart', format)))
    .join('')
    .trim()
    .split('\n')
  const records = lines.map((line) => JSON.parse(line))
  records.forEach(edit)
  const bytes = Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  const { sink, ...state } = readLog(bytes, (header) => new Trajectory(header))
  const run = { format: 'dsh', trajectory: sink, ...state, attribution: { live: notes, replayed: [] } }
  const { wire, wireGaps } = stepOf(run, stepIndex, { wire: true, log: hasLog ? storedLog(bytes) : undefined })
  return { wire, gaps: wireGaps.map(({ kind, subject }) => `${kind} ${subject}`) }
}

test('whatever keeps a body from being whole is named', () => {
  const packages = 'not-noted dsh_plugin_packages'
  expect(sent(0).gaps).toEqual([])
  expect(sent(3).gaps).toEqual([packages])
  expect(sent(4).gaps).toEqual([packages])
  expect(sent(4, undefined, { hasLog: false }).gaps).toEqual(['no-records dsh_session_log', packages])
  expect(sent(0, ({ type, data }) => type === 'user/message' && data.content.push({ type: 'image' })).gaps).toEqual([
    'attachments messages',
  ])
  expect(sent(4, ({ type, data }) => type === 'request/header' && (data.header.config.provider = 'acme')).gaps).toEqual(
    ['other-adapter acme'],
  )

  const note = {
    type: 'request',
    turn: 2,
    step: 2,
    seq: 0,
    format: 4,
    wire: 'messages',
    fields: ['acme_key'],
    toolUpdates: [],
  }
  expect(sent(4, undefined, { notes: [note] }).gaps).toEqual(['not-kept acme_key'])
})

test("an upload that overlapped another's is in doubt where the two differ", () => {
  let accepted = 0
  const lengthen = ({ type, data }) => type.endsWith('delivery-accepted') && ++accepted === 2 && data.throughSeq++
  expect(sent(4, undefined, { stepIndex: 0 }).gaps).not.toContain('uncertain dsh_session_log')
  expect(sent(4, lengthen, { stepIndex: 0 }).gaps).toContain('uncertain dsh_session_log')
})

test('a signature goes back only to the model that gave it', () => {
  const thinkingFor = (model: string) =>
    sent(4, ({ type, data }) => {
      if (type === 'assistant/message') data.message.source.replayState.blocks[0].signature = 'signed'
      if (type === 'request/header') data.header.config.model = model
    }).wire.messages[1].content[0]
  expect(thinkingFor('deepseek-flash')).toMatchObject({ type: 'thinking', signature: 'signed' })
  expect(thinkingFor('deepseek-v4-pro')).not.toHaveProperty('signature')
})
