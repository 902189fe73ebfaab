/** Each fault, done to a real recording. `pick` chooses where, from the places that suit the fault. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { decodeFrames, encodeFrames, logName, recording } from '@dsh-debugger/testkit'

export const rowsOf = (bytes) =>
  decodeFrames(bytes)
    .join('')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
export const linesOf = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`)
export const messageOf = (row) => (row.type === 'user/message' ? row.data : row.data?.message)

/** A recording, as the session with this header. Its events name the session too. */
export function recorded(name, header, format = 0) {
  const [own, ...rows] = rowsOf(readFileSync(recording(name, format)))
  return [{ ...own, ...header }, ...JSON.parse(JSON.stringify(rows).replaceAll(own.id, header?.id ?? own.id))]
}

/** Numbers the events by position, after some were added, moved or removed. It shares no code with the product. */
export function renumber(rows) {
  const positions = new Map()
  const to = (seq) => positions.get(seq) ?? seq
  const all = (seqs) =>
    seqs
      .flatMap((seq) =>
        Array.isArray(seq) ? Array.from({ length: seq[1] - seq[0] + 1 }, (_, at) => seq[0] + at) : seq,
      )
      .map(to)
  let next = 0
  for (const row of rows.slice(1)) {
    const [key, width] = 'seq0' in row ? ['seq0', (row.data.texts ?? row.data.args).length] : ['seq', 1]
    for (let member = 0; member < width; member++)
      if (!positions.has(row[key] + member)) positions.set(row[key] + member, next + member)
    row[key] = next
    next += width
    row.sourceEventSeqs &&= all(row.sourceEventSeqs)
    for (const name of ['shadowedSeqs', 'messageSeqs']) row.data[name] &&= all(row.data[name])
    for (const holder of [row.surfaceOp, row.data.shadowedRange, row.type.endsWith('accepted') && row.data])
      for (const name of ['start', 'end', 'startSeq', 'endSeq', 'throughSeq'])
        if (holder?.[name] !== undefined) holder[name] = to(holder[name])
  }
  rows[0].seedLength &&= to(rows[0].seedLength)
}

/** Puts new events after a row. */
export function insertAfter(rows, row, ...events) {
  rows.splice(rows.indexOf(row) + 1, 0, ...events.map((event) => ({ seq: -1, time: row.time ?? row.time0, ...event })))
  renumber(rows)
}

export function framesOf(rows) {
  const [header, ...lines] = linesOf(rows)
  const batches = Array.from({ length: Math.ceil(lines.length / 6) }, (_, at) =>
    lines.slice(at * 6, at * 6 + 6).join(''),
  )
  return [header, ...batches].map((text) => encodeFrames([text]))
}

export function place(homeDir, { id, cwd, version }, bytes, name = logName(version)) {
  const path = join(homeDir, 'sessions', `--${cwd.slice(1).replaceAll('/', '-')}--`, id, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, bytes)
  return path
}

const appended = (rows, type) => rows.filter((row) => row.type === type && row.surfaceOp === 'append')
const ofType = (rows, type) => rows.filter((row) => row.type === type)
const callsOf = (row) => row.data.message.content.filter(({ type }) => type === 'tool-call')
const become = (rows, row, other) => rows.splice(rows.indexOf(row), 1, { seq: row.seq, time: row.time, ...other })
const note = ([{ version }], id) => ({
  id,
  role: 'user',
  content: [{ type: 'text', text: 'A note.' }],
  source: version >= 4 ? { kind: 'plugin:notes' } : { kind: 'plugin', plugin: 'notes' },
})
const resultOf = ({ message }) => (message.role === 'tool' ? message : message.content[0])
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
    resultOf(standIn.data).content = [{ type: 'text', text: 'The tool call was interrupted.' }]
    const stepEnd = { type: 'step/end', seq: seq + 1, time, data: { turn, step } }
    const turnEnd = { type: 'turn/end', seq: seq + 2, time, data: { turn, reason: { kind: 'interrupted' } } }
    rows.splice(rows.indexOf(real), 0, standIn, stepEnd, turnEnd)
  },
  'unknown-event': (rows, pick) =>
    become(rows, pick([...ofType(rows, 'request/context'), ...ofType(rows, 'approval/policy')]), {
      type: 'notes/saved',
      data: {},
    }),
  'bad-message'(rows, pick) {
    const message = pick(appended(rows, 'user/message')).data
    pick([() => delete message.id, () => (message.role = 'system'), () => (message.source = 'notes')])()
  },
  'empty-call'(rows, pick) {
    const call = pick(replies(rows).flatMap(callsOf))
    for (const { type, data } of rows) {
      if (type === 'tool/call' && data.callId === call.id) Object.assign(data, { callId: '', name: '' })
      if (type === 'tool/result' && data.message.source.callId === call.id)
        data.message.source.callId = resultOf(data).toolCallId = ''
    }
    Object.assign(call, { id: '', name: '' })
  },
  'unanswered-call': (rows, pick) =>
    become(rows, pick(appended(rows, 'tool/result')), { type: 'todo/write', data: { todos: [] } }),
  'split-call'(rows, pick) {
    const call = pick(ofType(rows, 'tool/call'))
    become(rows, call, { type: 'user/message', data: note(rows, `note-${call.seq}`), surfaceOp: 'append' })
  },
  'split-call by a summary'(rows, pick) {
    const reply = pick(replies(rows))
    const end = rows.find(({ type, seq }) => type === 'step/end' && seq > reply.seq)
    const [first, last] = rows[0].version >= 3 ? ['startSeq', 'endSeq'] : ['start', 'end']
    const surfaceOp = { op: 'replace', [first]: reply.seq, [last]: reply.seq }
    become(rows, end, {
      type: 'user/message',
      data: note(rows, `summary-${end.seq}`),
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

const firstOf = (rows, type) => rows.find((row) => row.type === type)
const inject = (source) => (rows) =>
  insertAfter(rows, firstOf(rows, 'user/message'), {
    type: 'user/message',
    data: { ...note(rows, 'injected'), source },
    surfaceOp: 'append',
  })

/** What the host that wrote a log of format 0 opens, and no migration takes. */
export const BLOCKERS = {
  'a recall with a summary': inject({ kind: 'plugin', plugin: 'notes', form: 'recall', summary: 'Earlier notes' }),
  'a source of an unknown kind': inject({ kind: 'notes', notebook: 7 }),
  'an origin on permission/preset': (rows) => (firstOf(rows, 'permission/preset').data.origin = 'default'),
  'a descriptor of version 2': (rows) =>
    insertAfter(rows, rows[1], {
      type: 'subagent/descriptor',
      data: { version: 2, mode: 'one-shot', provider: 'spawn' },
    }),
  'an unknown event marked ignorable': (rows) =>
    insertAfter(rows, firstOf(rows, 'step/end'), { type: 'notes/saved', data: { note: 'Totals' }, ignorable: true }),
}
