/** What stops a sound log from opening: where it lies, and what it needs of its home. */
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { folderNameOf } from '@dsh-debugger/session-log/raw'
import { textOf } from '../json.ts'
import type { Fault, Log } from '../log.ts'
import { formatInName, projectNameOf, type Where } from './layout.ts'

const SHIPPED_PRESETS = ['standard', 'minimal', 'cordis']

function* presetGone(log: Log, { home }: Where): Generator<Fault> {
  const selected = log.rows.findLast(({ type }) => type === 'agent-preset/selected')
  const preset = textOf((selected?.data ?? log.header).agentPreset)
  const folder = join(home, '.agent-presets')
  const own = existsSync(folder)
    ? readdirSync(folder).filter((name) => existsSync(join(folder, name, 'agent.cordis.yml')))
    : []
  const available = [...SHIPPED_PRESETS, log.version >= 3 ? 'ptc' : 'code', ...own]
  if (!preset || available.includes(preset)) return
  const sound = log.faults.length ? 'The' : 'The log is sound, but the'
  yield {
    kind: 'preset-gone',
    at: selected ?? { seq: null, line: 1 },
    blocks: 'opening',
    message: `${sound} preset "${preset}" is not installed in this home. Available: ${available.join(', ')}.`,
    fix: `Put it back in ${join(folder, preset)}, or copy another preset under that name. If a profile adds preset folders of its own, it may be in one of those.`,
    beyond: 'repair',
  }
}

function* misplaced({ header, version }: Log, { sessionsRoot }: Where, path: string): Generator<Fault> {
  const expected = join(sessionsRoot, projectNameOf(header.cwd), folderNameOf(textOf(header.id)))
  const fault = { kind: 'misplaced-log', blocks: 'listing', beyond: 'repair' } as const
  const isTaken = existsSync(expected)
  if (!isTaken || realpathSync(expected) !== realpathSync(dirname(path))) {
    const fix = isTaken
      ? 'That folder exists too, so move this one out of the sessions folder.'
      : 'Move its folder there.'
    yield { ...fault, message: `By its header, this log belongs in ${expected}.`, fix }
  }
  if (formatInName(path) !== version) {
    const message = `The header has format ${version}, and the file's name says ${formatInName(path)}.`
    yield {
      ...fault,
      blocks: 'opening',
      message,
      fix: `Name it session${version ? `.v${version}` : ''}.jsonl, with .zstd if it is compressed.`,
    }
  }
}

export const surroundingFaults = (log: Log, where: Where, path: string): Fault[] => [
  ...presetGone(log, where),
  ...misplaced(log, where, path),
]
