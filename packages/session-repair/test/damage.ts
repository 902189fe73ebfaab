/** Each fault, done to a real recording. `pick` chooses where, from the places that suit the fault. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { decodeFrames, encodeFrames, recording } from '@dsh-debugger/testkit'

const rowsOf = (bytes) =>
  decodeFrames(bytes)
    .join('')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
export const linesOf = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`)
export const messageOf = (row) => (row.type === 'user/message' ? row.data : row.data?.message)

export function recorded(name, header) {
  const [own, ...rows] = rowsOf(readFileSync(recording(name)))
  return [{ ...own, ...header }, ...rows]
}

export function framesOf(rows) {
  const [header, ...lines] = linesOf(rows)
  const batches = Array.from({ length: Math.ceil(lines.length / 6) }, (_, at) =>
    lines.slice(at * 6, at * 6 + 6).join(''),
  )
  return [header, ...batches].map((text) => encodeFrames([text]))
}

export function place(homeDir, { id, cwd }, bytes, name = 'session.jsonl.zstd') {
  const path = join(homeDir, 'sessions', `--${cwd.slice(1).replaceAll('/', '-')}--`, id, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, bytes)
  return path
}

const appended = (rows, type) => rows.filter((row) => row.type === type && row.surfaceOp === 'append')
const ofType = (rows, type) => rows.filter((row) => row.type === type)
const callsOf = (row) => row.data.message.content.filter(({ type }) => type === 'tool-call')
const become = (rows, row, other) => rows.splice(rows.indexOf(row), 1, { seq: row.seq, time: row.time, ...other })
const note = (id) => ({
  id,
  role: 'user',
  content: [{ type: 'text', text: 'A note.' }],
  source: { kind: 'plugin', plugin: 'notes' },
})
const replies = (rows) => appended(rows, 'assistant/message').filter((row) => callsOf(row).length)

/** Each changes the rows in place. */
export const ROW_DAMAGE = {
  'two-writers'(rows, pick) {
    const start = pick(ofType(rows, 'turn/start'))
    rows.splice(rows.indexOf(start), 0, { type: 'session/end-seed', seq: start.seq, time: start.time, data: {} })
  },
  'crash-closers'(rows, pick) {
    const real = pick(appended(rows, 'tool/result'))
    const {
      seq,
      time,
      data: { turn, step },
    } = real
    const standIn = structuredClone(real)
    standIn.data.message.id = `interrupted-tool-result-${real.data.message.source.callId}-${seq}`
    standIn.data.message.content[0].content = [{ type: 'text', text: 'The tool call was interrupted.' }]
    const stepEnd = { type: 'step/end', seq: seq + 1, time, data: { turn, step } }
    const turnEnd = { type: 'turn/end', seq: seq + 2, time, data: { turn, reason: { kind: 'interrupted' } } }
    rows.splice(rows.indexOf(real), 0, standIn, stepEnd, turnEnd)
  },
  'unknown-event': (rows, pick) =>
    become(rows, pick(ofType(rows, 'assistant/chunk')), { type: 'notes/saved', data: {} }),
  'bad-message'(rows, pick) {
    const message = pick(appended(rows, 'user/message')).data
    pick([() => delete message.id, () => (message.role = 'system'), () => (message.source = 'notes')])()
  },
  'empty-call'(rows, pick) {
    const call = pick(replies(rows).flatMap(callsOf))
    for (const { type, data } of rows) {
      if (type === 'tool/call' && data.callId === call.id) Object.assign(data, { callId: '', name: '' })
      if (type === 'tool/result' && data.message.source.callId === call.id)
        data.message.source.callId = data.message.content[0].toolCallId = ''
    }
    Object.assign(call, { id: '', name: '' })
  },
  'unanswered-call': (rows, pick) =>
    become(rows, pick(appended(rows, 'tool/result')), { type: 'todo/write', data: { todos: [] } }),
  'split-call'(rows, pick) {
    const call = pick(ofType(rows, 'tool/call'))
    become(rows, call, { type: 'user/message', data: note(`note-${call.seq}`), surfaceOp: 'append' })
  },
  'split-call by a summary'(rows, pick) {
    const reply = pick(replies(rows))
    const end = rows.find(({ type, seq }) => type === 'step/end' && seq > reply.seq)
    const surfaceOp = { op: 'replace', start: reply.seq, end: reply.seq }
    become(rows, end, {
      type: 'user/message',
      data: note(`summary-${end.seq}`),
      surfaceOp,
      sourceEventSeqs: [reply.seq],
    })
  },
  'invalid-arguments'(rows, pick) {
    const call = pick(replies(rows).flatMap(callsOf))
    call.arguments = call.arguments.slice(0, -4)
  },
  'lone-surrogate': (rows, pick) => (pick(appended(rows, 'user/message')).data.content[0].text += '\uD83D'),
  'repeated-events'(rows, pick) {
    const at = rows.indexOf(pick(ofType(rows, 'step/start')))
    rows.splice(at + 3, 0, ...structuredClone(rows.slice(at, at + 3)))
  },
}

/** Each changes the compressed frames in place. */
export const FRAME_DAMAGE = {
  'wrong-framing': (frames) =>
    frames.splice(0, frames.length, encodeFrames([decodeFrames(Buffer.concat(frames)).join('')])),
  'damaged-frame'(frames, pick) {
    const frame = pick(frames)
    frame[pick([...frame.keys()])] ^= 0x55
  },
  'damaged-frame, cut short'(frames, pick) {
    const at = pick([...frames.keys()])
    frames[at] = frames[at].subarray(0, frames[at].length >> 1)
  },
}
