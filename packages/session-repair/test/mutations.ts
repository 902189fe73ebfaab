/** Changes to a log that know nothing of DSH's rules. Some are harmless, and DSH says which. */
import { insertAfter, messageOf, renumber } from './damage.ts'

const VALUES = [null, '', 'other', 0, 1, 7, -1, 0.5, true, false, {}, [], ['other'], { kind: 'other' }]
const SOURCES = [
  { kind: 'notes' },
  { kind: 'plugin' },
  { kind: 'plugin', plugin: 'notes' },
  { kind: 'plugin', plugin: 'notes', form: 'recall', summary: 'Earlier notes' },
  { kind: 'plugin', plugin: 'notes', form: 'notice' },
  { kind: 'plugin', plugin: 'notes', summary: 'Earlier notes' },
  { kind: 'plugin', plugin: 'compact' },
  { kind: 'goal', goalId: 'g', revision: 1 },
  { kind: 'subagent-report', form: 'relay', senderSessionId: 'child' },
]
const BLOCKS = [
  { type: 'chart', points: [1, 2] },
  { type: 'text', text: 'More.', cache: true },
  { type: 'tool-result', toolCallId: 'inner', content: [{ type: 'text', text: 'Inner.' }] },
  { type: 'tool-addition', toolName: 'bash' },
]
const EVENTS = [
  { type: 'notes/saved', data: {} },
  { type: 'notes/saved', data: {}, ignorable: true },
  { type: 'mode/set', data: { mode: 'plan' } },
  { type: 'session/end-seed', data: {} },
  { type: 'session/end-seed', data: { inherited: true } },
  { type: 'todo/write', data: { todos: [{ content: 'Test', status: 'pending' }] } },
  { type: 'command/done', data: { commandId: 'c', kind: 'success' } },
  { type: 'command/run', data: { commandId: 'c', name: 'plan', source: { kind: 'user' } } },
  { type: 'compaction/start', data: { compactionId: 'c', turn: null } },
  { type: 'subagent/descriptor', data: { version: 2, mode: 'one-shot', provider: 'spawn' } },
  { type: 'workspace/changes', data: {} },
  {
    type: 'user/message',
    surfaceOp: 'append',
    data: { id: 'added', role: 'user', content: [{ type: 'text', text: 'Added.' }], source: { kind: 'user' } },
  },
]

/** Each member under `holder`, as its holder, key and path. Of a tool's schema and of a long list, only the start. */
function membersOf(holder, path = '') {
  const entries = Object.entries(holder).slice(0, Array.isArray(holder) && !path.endsWith('.stream') ? 2 : undefined)
  return entries.flatMap(([key, value]) => [
    [holder, key, `${path}.${key}`],
    ...(value && typeof value === 'object' && key !== 'parameters' ? membersOf(value, `${path}.${key}`) : []),
  ])
}

/** By type first, so that rare events are changed as often as common ones. */
const anyRow = (rows, pick) => pick(pick([...Map.groupBy(rows.slice(1), ({ type }) => type).values()]))
const anyMessage = (rows, pick, ...types) => messageOf(pick(rows.filter(({ type }) => types.includes(type))))

/** Each changes the rows in place, and says what it did. Those that renumber need sound rows, and come first. */
export const MUTATIONS = {
  remove(rows, pick) {
    const [row] = rows.splice(rows.indexOf(anyRow(rows, pick)), 1)
    renumber(rows)
    return `removed ${row.type} ${row.seq}`
  },
  repeat(rows, pick) {
    const row = anyRow(rows, pick)
    rows.splice(rows.indexOf(row), 0, structuredClone(row))
    renumber(rows)
    return `repeated ${row.type} ${row.seq}`
  },
  move(rows, pick) {
    const row = anyRow(rows, pick)
    const [from, by] = [rows.indexOf(row), pick([-9, -3, -2, -1, 1, 2, 3, 9])]
    rows.splice(Math.max(1, from + by), 0, ...rows.splice(from, 1))
    renumber(rows)
    return `moved ${row.type} by ${by} to ${row.seq}`
  },
  add(rows, pick) {
    const [row, event] = [anyRow(rows, pick), pick(EVENTS)]
    insertAfter(rows, row, structuredClone(event))
    return `added ${JSON.stringify(event)} after ${row.type} ${row.seq}`
  },
  source(rows, pick) {
    const message = anyMessage(rows, pick, 'user/message')
    message.source = structuredClone(pick(SOURCES))
    return `gave ${message.id} the source ${JSON.stringify(message.source)}`
  },
  block(rows, pick) {
    const [{ id, content }, block] = [
      anyMessage(rows, pick, 'user/message', 'assistant/message', 'tool/result'),
      pick(BLOCKS),
    ]
    ;(content[0]?.content ?? content).push(structuredClone(block))
    return `gave ${id} a block of type ${block.type}`
  },
  lose(rows, pick) {
    const [row] = rows.splice(rows.indexOf(anyRow(rows, pick)), 1)
    return `lost ${row.type} ${row.seq}`
  },
  extend(rows, pick) {
    const row = anyRow(rows, pick)
    const [holder, , path] = pick(membersOf(row).filter(([other]) => !Array.isArray(other)))
    holder.origin = 'other'
    return `added a member beside ${path} of ${row.type} ${row.seq}`
  },
  unset(rows, pick) {
    const row = anyRow(rows, pick)
    const [[holder, key, path], name] = [pick(membersOf(row)), `${row.type} ${row.seq}`]
    if (Array.isArray(holder)) holder.splice(Number(key), 1)
    else delete holder[key]
    return `removed ${path} of ${name}`
  },
  set(rows, pick) {
    const row = anyRow(rows, pick)
    const [[holder, key, path], name] = [pick(membersOf(row)), `${row.type} ${row.seq}`]
    holder[key] = structuredClone(pick(VALUES))
    return `set ${path} of ${name} to ${JSON.stringify(holder[key])}`
  },
}
