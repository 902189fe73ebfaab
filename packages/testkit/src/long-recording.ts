import { readFileSync } from 'node:fs'
import { decodeFrames, encodeFrames } from './frames.ts'
import { recording } from './paths.ts'

/** The fields of a stored record that have to change when it is repeated. */
interface Stored {
  type: string
  seq?: number
  seq0?: number
  time?: number
  time0?: number
  sourceEventSeqs?: number[]
  data: { turn?: number; step?: number; texts?: string[]; args?: string[] }
}

interface Line {
  text: string
  type: string
  endsFrame: boolean
}

export interface LongRecordingOptions {
  id?: string
  /** Puts one more step before the step with this index, which must be a multiple of 8, plus 2. */
  extraStepAt?: number
}

const STEPS_PER_ROUND = 8
const ROUND_MS = 2000
const ONLY_ONCE = /^(request\/|session\/|permission\/|sandbox\/|approval\/)/

function template(): { header: string; lines: Line[] } {
  const [header = '', ...frames] = decodeFrames(readFileSync(recording('fix-the-cart')))
  const lines = frames.flatMap((frame) =>
    frame
      .trimEnd()
      .split('\n')
      .map((text, index, all) => ({ text, type: JSON.parse(text).type, endsFrame: index === all.length - 1 })),
  )
  return { header, lines }
}

/** The third step has no message or header of its own, so a copy of it can stand anywhere in its turn. */
function withExtraStep(lines: Line[]): Line[] {
  const starts = [...lines.keys()].filter((index) => lines[index]?.type === 'step/start')
  const copy = lines.slice(starts[2], starts[3]).map((line) => ({
    ...line,
    text: line.text
      .replaceAll('check.mjs', 'extra.mjs')
      .replace(/"call_/g, '"call_extra')
      .replace(/"id":"(?=[0-9a-f]{8}-)/g, '$&extra'),
  }))
  return lines.toSpliced(starts[2] ?? 0, 0, ...copy)
}

/** The recording `fix-the-cart` repeated to at least `steps` steps, a multiple of 8. Each round has its own ids and paths. */
export function longRecording(steps: number, { id, extraStepAt = -1 }: LongRecordingOptions = {}): Buffer {
  const { header, lines } = template()
  const frames = [id === undefined ? header : `${JSON.stringify({ ...JSON.parse(header), id })}\n`]
  const repeated = lines.filter(({ type }) => !ONLY_ONCE.test(type))
  let [frame, nextSeq, turn, step] = ['', 0, 0, 0]

  for (let round = 0; round * STEPS_PER_ROUND < steps; round++) {
    const own = round === 0 ? lines : repeated
    const seqs = new Map<number, number>()
    for (const { text, endsFrame } of extraStepAt === round * STEPS_PER_ROUND + 2 ? withExtraStep(own) : own) {
      const distinct = text
        .replace(/src\/cart/g, `src/cart${round}`)
        .replace(/"call_/g, `"call_${round}_`)
        .replace(/"(id|retryId)":"(?=(extra)?[0-9a-f]{8}-)/g, `$&${round}-`)
      const record: Stored = JSON.parse(round === 0 ? text : distinct)
      const { data } = record
      if (record.type === 'turn/start') [turn, step] = [turn + 1, 0]
      if (record.type === 'step/start') step++
      if (data.turn !== undefined) data.turn = turn
      if (data.step !== undefined) data.step = step

      const [seqKey, timeKey] = record.seq === undefined ? (['seq0', 'time0'] as const) : (['seq', 'time'] as const)
      const first = record[seqKey] ?? 0
      record[seqKey] = nextSeq
      record[timeKey] = (record[timeKey] ?? 0) + round * ROUND_MS
      const count = seqKey === 'seq' ? 1 : (data.texts ?? data.args ?? []).length
      for (let member = 0; member < count; member++) seqs.set(first + member, nextSeq++)
      record.sourceEventSeqs &&= record.sourceEventSeqs.map((seq) => seqs.get(seq) ?? seq)

      frame += `${JSON.stringify(record)}\n`
      if (!endsFrame) continue
      frames.push(frame)
      frame = ''
    }
  }
  return encodeFrames(frame ? [...frames, frame] : frames)
}
