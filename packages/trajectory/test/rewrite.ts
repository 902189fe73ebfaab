// Rewrites a format 0 log by upstream's documented changes, since no later DSH runs here.

/** Packed rows to the single events that a live session holds. */
export function expand(records) {
  return records.flatMap((record) => {
    if (record.seq0 === undefined) return record
    const { turn, step, index, dt, id, name, texts, args } = record.data
    let time = record.time0
    return (texts ?? args).map((member, k) => {
      time += dt[k - 1] ?? 0
      const type = record.type.replace('-chunks', '-delta')
      const chunk = texts ? { type, index, text: member } : { type, index, id, name, argumentsDelta: member }
      return { type: 'assistant/chunk', seq: record.seq0 + k, time, data: { turn, step, chunk } }
    })
  })
}

function toV2([{ seedLength, ...header }, ...records]) {
  const events = []
  let stream = []
  const settle = (time) => {
    if (stream.length) events.push({ type: 'assistant/attempt', time, data: { stream } })
    stream = []
  }
  for (const { sourceEventSeqs: _cited, ...record } of records) {
    const { type, time, time0, data } = record
    if (type === 'assistant/chunk') {
      stream.push({ type: 'chunk', time, chunk: data.chunk })
      if (data.chunk.reason?.kind === 'error') settle(time)
    } else if (time0 !== undefined) stream.push({ type, time0, ...data })
    else if (type === 'assistant/message') events.push({ ...record, data: { ...data, stream: stream.splice(0) } })
    else if (type === 'session/end-seed' && record.seq === seedLength)
      events.push({ ...record, data: { inherited: true } })
    else events.push(record)
  }
  return [{ ...header, isSeeded: seedLength !== undefined }, ...events]
}

function toV3([header, ...records]) {
  const source = { kind: 'plugin', plugin: '@deepseek-ai/dsh-system-prompt' }
  const system = (seq, content, surfaceOp) => ({
    type: 'system/message',
    seq,
    data: { message: { role: 'system', content, source } },
    surfaceOp,
  })
  let head
  let prompt
  const events = records.flatMap((record) => {
    if (record.surfaceOp?.op)
      record.surfaceOp = { op: 'replace', startSeq: record.surfaceOp.start, endSeq: record.surfaceOp.end }
    if (record.type === 'step/start' && !head) return [record, system((head = 'head'), [], 'append')]
    if (record.type !== 'request/header') return record
    const text = record.data.header.system
    delete record.data.header.system
    if (text === prompt) return record
    const replacing = { op: 'replace', startSeq: head, endSeq: head }
    prompt = text
    return [system((head = `head ${record.seq}`), [{ type: 'text', text }], replacing), record]
  })
  return [header, ...events]
}

function toV4([header, ...records]) {
  for (const { type, data } of records) {
    const message = data.message ?? data
    if (type === 'tool/result') Object.assign(message, { ...message.content[0], type: undefined, role: 'tool' })
    if (message.source?.kind !== 'plugin') continue
    const { plugin, ...rest } = message.source
    const own = message.role === 'system' ? 'system-prompt' : 'runtime-context'
    const renamed = { compact: 'compact-checkpoint', '@deepseek-ai/dsh-system-prompt': own }
    message.source = { ...rest, kind: renamed[plugin] ?? `plugin:${plugin}` }
  }
  return [header, ...records]
}

function renumber([header, ...records]) {
  const seqs = new Map(records.map((record, seq) => [record.seq, seq]))
  for (const [seq, record] of records.entries()) {
    record.seq = seq
    for (const end of ['start', 'end', 'startSeq', 'endSeq'])
      if (record.surfaceOp?.[end] !== undefined) record.surfaceOp[end] = seqs.get(record.surfaceOp[end])
  }
  return [header, ...records]
}

export function inFormat(version: number, records) {
  const migrated = [toV2, toV3, toV4]
    .slice(0, Math.max(0, version - 1))
    .reduce((log, step) => step(log), structuredClone(records))
  const [header, ...rest] = version < 2 ? migrated : renumber(migrated)
  return [{ ...header, version }, ...rest]
}
