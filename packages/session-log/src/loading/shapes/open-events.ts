/** The events of a log that is not migrated out of formats 0 to 2. Members that are not named here are let be. */
import * as v from 'valibot'
import { isRecord } from '../json.ts'
import type { Loader } from '../loaders.ts'
import {
  absent,
  anyRecord,
  anything,
  by,
  count,
  exactly,
  maybe,
  name,
  oneOf,
  something,
  text,
  yes,
  type Shape,
  type Shapes,
} from './parts.ts'

const atLeast = v.object
const route = { provider: name, model: name }

function requestHeader(version: number, { format }: Loader): Shape {
  const defaults = exactly({ reasoningEffort: maybe(yes), maxTokens: maybe(yes) })
  const defined = atLeast({ deferLoading: version >= 4 ? maybe(yes) : absent })
  const tool: Shape = v.lazy((value) => (format >= 4 && isRecord(value) ? defined : anything))
  const header = v.pipe(
    atLeast({
      config: v.looseObject({ ...route, reasoningEffort: maybe(name) }),
      adapterDefaults: maybe(defaults),
      system: version >= 3 ? absent : maybe(something),
      tools: maybe(format ? v.nullable(v.pipe(v.array(tool), v.nonEmpty())) : something),
    }),
    v.forward(
      v.check(({ config, adapterDefaults }) => {
        const keys = Object.keys(adapterDefaults ?? {})
        return keys.every((key) => key in config) && !(format && adapterDefaults && !keys.length)
      }),
      ['adapterDefaults'],
    ),
  )
  if (format) return atLeast({ header, reason: oneOf('initial resume change series'), startsSeries: maybe(yes) })
  return atLeast({ header, reason: maybe(v.custom((value) => value !== 'fallback')) })
}

function catalog(): Shape {
  const child = (version: number[], label: Shape): Shape =>
    atLeast({ version: v.picklist(version), childId: text, childCreatedAt: count, label })
  const label = v.optional(text)
  return by('mode', {
    'one-shot': child([0, 1], label),
    continuable: child([0, 1], text),
    unknown: child([1], label),
    external: child([2], label),
  })
}

/** What format 4 asks of content and sources, wherever they are. A migration renames the blocks that it does not know. */
function contents(version: number): Record<string, Shape> {
  const retired = version >= 4 ? 'tool-result tool-addition tool-removal' : 'tool-result'
  const refused = atLeast({ type: v.picklist([]) })
  const other = version >= 4 ? anyRecord : atLeast({ type: text })
  const blocks = v.array(by('type', { [retired]: refused }, other))
  const source = by(
    'kind',
    { plugin: version >= 4 ? atLeast({ kind: v.picklist([]) }) : atLeast({ plugin: text }) },
    atLeast({ kind: name }),
  )
  const message = atLeast({ content: blocks, source })
  // In a log that is not migrated, content is looked into only where it is a list of blocks.
  const ifBlocks: Shape = v.lazy((value) =>
    version < 4 || (Array.isArray(value) && value.every(isRecord)) ? blocks : anything,
  )
  const content = version < 4 ? blocks : maybe(ifBlocks)
  const aside = atLeast({ content, source })
  const result = {
    content: version >= 4 ? blocks : v.array(by('type', { 'tool-result': refused }, atLeast({ type: text }))),
    isError: maybe(v.boolean()),
  }
  const change = atLeast({ toolName: name, tool: absent })
  const prose = by('type', { 'text reasoning': atLeast({ text }), [retired]: refused }, atLeast({ type: name }))
  const prompt = version >= 4 ? anyRecord : atLeast({ plugin: v.literal('@deepseek-ai/dsh-system-prompt') })
  return {
    'user/message': message,
    'assistant/message': atLeast({ message }),
    'tool/result': atLeast({ message: atLeast(version >= 4 ? result : { content: v.array(atLeast(result)) }) }),
    'system/message': atLeast({ message: atLeast({ content: v.array(prose), source: prompt }) }),
    'developer/message': atLeast({
      message: atLeast({
        content: v.array(by('type', { 'tool-addition tool-removal': change, 'tool-result': refused }, anyRecord)),
      }),
    }),
    'agent/inbox/spliced': atLeast({ inserted: v.array(aside) }),
    'session/title-llm-request': atLeast({ messages: v.array(aside) }),
    'compaction/summary': atLeast({ summary: content, rawOutput: maybe(ifBlocks) }),
    'tool/ptc-dispatch': atLeast({ content }),
  }
}

/** Format 3 holds its system prompt to the members that DSH gives it. */
function systemMessage(source: Shape): Shape {
  const content = v.array(by('type', { 'text reasoning': { text } }, atLeast({ type: name })))
  return exactly({ turn: count, step: count, message: exactly({ id: name, role: name, content, source }) })
}

export function openShapes(version: number, loader: Loader): Shapes {
  const shapes = new Map(Object.entries(loader.format >= 4 ? contents(version) : {}))
  shapes.set('request/header', requestHeader(version, loader))
  if (loader.format >= 4 && !loader.isNewer) shapes.set('subagent/catalog', catalog())
  if (version === 3) {
    const plugin = loader.format >= 4 ? v.literal('@deepseek-ai/dsh-system-prompt') : name
    const source = exactly({
      kind: name,
      plugin,
      form: maybe(name),
      sections: maybe(anything),
      summary: maybe(anything),
    })
    shapes.set('system/message', systemMessage(source))
  }
  if (loader.format >= 4) for (const type of ['request/context', 'session/title']) shapes.set(type, anyRecord)
  // A later release holds them to the step that they are in.
  else if (loader.format)
    for (const type of ['assistant/message', 'assistant/attempt'])
      shapes.set(type, atLeast({ turn: count, step: count }))
  if (version >= 2) shapes.set('session/end-seed', anyRecord)
  return shapes
}
