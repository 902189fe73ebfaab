import { isCount, listOf, recordOf, textOf } from '../json.ts'
import { isPacked, type Log, type Row, type Rule } from '../log.ts'
import { blocksIn, isMessage, pluginBehind, resultIn, sourceIn } from '../messages.ts'
import { expandSeqs } from '../references.ts'
import { isKnownType, likelyPlugin } from './unknown-events.ts'

const words = (text: string): string[] => text.split(/\s+/)

const BLOCKS = words('text reasoning image file tool-call tool-result')
const SOURCE_KINDS = words(`user plugin model tool agent-instructions session-reference team-message goal
  skill-invocation skill-catalog coordinator subagent-report subagent-settled webhook agent-message`)
const PLUGIN_MEMBERS = words('kind plugin form sections summary')
const MEMBERS = new Map(
  Object.entries({
    'turn/start': 'turn trigger',
    'turn/end': 'turn reason',
    'step/start': 'turn step',
    'step/end': 'turn step',
    'user/message': 'id role content source',
    'assistant/chunk': 'turn step chunk',
    'assistant/message': 'turn step message usage interrupted',
    'tool/call': 'turn step callId name arguments',
    'tool/result': 'turn step message error meta',
    'request/header': 'header reason startsSeries',
    'request/context': 'provider model contextWindow',
    'llm/retry': 'retryId turn step provider mode policyKey retry maxRetries delayMs failure',
    'llm/retry-started': 'retryId turn step retry',
    'compaction/start': 'compactionId turn sourceCommandId',
    'compaction/end': 'compactionId turn sourceCommandId error',
    'compaction/prune': 'shadowedRange shadowedSeqs shadowedTokenCount',
    'agent/inbox/spliced': 'target start inserted removedCount outcome',
    'session/title': 'title messageSeqs source',
  }).map(([type, members]) => [type, words(members)]),
)

/** The format that the refusing step starts from, and what it refuses. */
type Blocker = [from: number, what: string]

const extras = (value: object, allowed: string[]): string =>
  Object.keys(value)
    .filter((key) => !allowed.includes(key))
    .join(', ')

function* inMessage(log: Log, row: Row): Generator<Blocker> {
  const source = sourceIn(row)
  if (source.kind === 'plugin') {
    const extra = extras(source, [
      ...PLUGIN_MEMBERS,
      ...(source.plugin === 'compact' ? ['compactionId', 'sourceCommandId'] : []),
    ])
    if (extra) yield [0, `a plugin source with the extra members ${extra}`]
    if ('summary' in source && source.form !== 'notice') yield [0, 'a source with a summary whose form is not "notice"']
  }
  if (!SOURCE_KINDS.includes(textOf(source.kind))) yield [2, `the source kind ${source.kind}`]
  const inner = row.type === 'tool/result' ? listOf(resultIn(log, row).content).map(recordOf) : []
  for (const { type } of [...blocksIn(row), ...inner])
    if (!BLOCKS.includes(textOf(type))) yield [2, `a block of type ${type}`]
  if (inner.some(({ type }) => type === 'tool-result')) yield [3, 'a tool result inside a tool result']
}

function* inEvent(log: Log, row: Row): Generator<Blocker> {
  const { type, data } = row
  if (!isKnownType(log, type))
    yield [log.version < 3 ? log.version : -1, `the event type ${type}, even when marked ignorable`]
  const extra = extras(data, MEMBERS.get(type) ?? Object.keys(data))
  if (extra) yield [0, `a ${type} event with the extra members ${extra}`]
  if (type === 'subagent/descriptor' && data.version !== 3)
    yield [0, `a subagent/descriptor of version ${data.version}; it wants 3`]
  for (const tool of type === 'request/header' ? listOf(recordOf(data.header).tools).map(recordOf) : []) {
    if ('deferLoading' in tool) yield [3, `deferLoading on the tool ${tool.name}`]
  }
  if (isMessage(row)) yield* inMessage(log, row)
}

/** Format 2 folds the chunks of an attempt into its message, so nothing else may point into them. */
function* inAttempts(log: Log): Generator<[Row, Blocker]> {
  const chunks = new Set<number>()
  let attempt: number[] = []
  let finished = false
  let stepped = false
  for (const [at, row] of log.rows.entries()) {
    const cited = expandSeqs(row.record.sourceEventSeqs, row.id)
    stepped ||= row.type === 'step/start'
    if (isMessage(row) && !stepped) yield [row, [2, 'a message before the first step']]
    if (row.type === 'assistant/chunk' || isPacked(row.type)) {
      if (finished) attempt = []
      if (attempt.length && !row.inherited && log.rows[at - 1]?.inherited)
        yield [row, [1, 'a fork cut inside an attempt']]
      for (let id = row.id; id < row.id + row.width; id++) attempt.push(id)
      for (const id of attempt.slice(-row.width)) chunks.add(id)
      finished = recordOf(row.data.chunk).type === 'finish'
    } else if (row.type === 'assistant/message') {
      if (String(cited) !== String(attempt)) yield [row, [1, 'a message that does not cite its whole attempt']]
      attempt = []
    } else {
      const others = [
        ...cited,
        ...listOf(row.data.messageSeqs),
        ...listOf(row.data.shadowedSeqs),
        row.data.sourceEventSeq,
      ]
      if (others.some((id) => isCount(id) && chunks.has(id))) yield [row, [1, 'a reference to a stream chunk']]
      if (row.type === 'step/end' || row.type === 'llm/retry') attempt = []
    }
  }
}

/** What each step of a newer DSH's migration refuses. One such record refuses the whole session. */
export const upgrade: Rule = {
  id: 'upgrade-blocker',
  *apply(log) {
    if (!log.upgrade) return
    const found = log.rows.flatMap((row) => [...inEvent(log, row)].map((blocker): [Row, Blocker] => [row, blocker]))
    for (const [row, [from, what]] of [...found, ...inAttempts(log)]) {
      if (from < log.version) continue
      yield {
        kind: 'upgrade-blocker',
        at: row,
        blocks: 'upgrade',
        plugin: isKnownType(log, row.type) ? pluginBehind(row) : likelyPlugin(log, row.type),
        message: `The migration from format ${from} to ${from + 1} refuses ${what}.`,
        fix: 'Finish or export this session before you upgrade. A refused migration leaves the file as it is.',
        beyond: 'repair',
      }
    }
  },
}
