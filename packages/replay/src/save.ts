import { mkdir, rename, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { attributionFile } from '@dsh-debugger/protocol/attribution-file'
import { ATTRIBUTION_HEADER, type AttributionRecord } from '@dsh-debugger/protocol/sessions'
import type { Run, Step } from '@dsh-debugger/trajectory'

/** A replay's prompt has other ports and paths in it, so its sections are found again by their line numbers. */
function moveSections(record: AttributionRecord, from?: Step, to?: Step): AttributionRecord {
  if (record.type !== 'sections') return record
  const [replayed = '', recorded = ''] = [from, to].map((step) => step?.header?.system)
  const lines = recorded.split('\n')
  const lineAt = (offset: number): number => replayed.slice(0, offset).split('\n').length - 1
  const sections = record.sections.map((section) => {
    const [first, last] = [lineAt(section.start), lineAt(section.start + section.chars)]
    const start = lines.slice(0, first).reduce((offset, line) => offset + line.length + 1, 0)
    return { ...section, start, chars: lines.slice(first, last + 1).join('\n').length }
  })
  return { ...record, sections }
}

/** Keeps what a replay saw for the recorded session. Past a divergence it was another run, and nothing is kept. */
export async function saveAttribution(
  home: string,
  recorded: Run,
  replayed: Run,
  divergesAt = Infinity,
): Promise<string> {
  const stepAt = ({ trajectory }: Run, { turn, step }: AttributionRecord): Step | undefined =>
    trajectory.steps.find(({ row }) => row.turn === turn && row.step === step)
  const end =
    recorded.trajectory.steps[divergesAt]?.row ??
    (divergesAt === Infinity ? undefined : (recorded.trajectory.steps.at(-1)?.row ?? { turn: 0, step: 0 }))
  const records = (replayed.attribution?.records ?? [])
    .filter(({ turn, step }) => !end || turn < end.turn || (turn === end.turn && step < end.step))
    .map((record) =>
      record.type === 'sections' ? moveSections(record, stepAt(replayed, record), stepAt(recorded, record)) : record,
    )

  const file = attributionFile(home, recorded.header.id, 'replayed')
  const draft = `${file}.${process.pid}.tmp`
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
  await writeFile(draft, [ATTRIBUTION_HEADER, ...records].map((record) => `${JSON.stringify(record)}\n`).join(''), {
    mode: 0o600,
  })
  await rename(draft, file)
  return file
}
