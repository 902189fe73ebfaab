import type { Block, Cell } from '../blocks.ts'
import type { Blocks, CheckReport, LogProblem, RepairReport } from './shapes.ts'

const BLOCKED: Record<Blocks, Cell> = {
  listing: { text: "DSH's whole session list", tone: 'bad' },
  opening: { text: 'opening the session', tone: 'bad' },
  request: { text: 'the next request', tone: 'bad' },
  upgrade: { text: 'an upgrade of DSH', tone: 'warn' },
  nothing: { text: 'nothing', tone: 'muted' },
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
const shellWord = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)

function presentProblem({ kind, seq, line, blocks, plugin, message, repairable, fix }: LogProblem): Block {
  const where = [seq !== null && `seq ${seq}`, line !== null && `line ${line}`].filter(Boolean).join(', ')
  const facts: [string, Cell][] = [
    ['problem', message],
    ['blocks', BLOCKED[blocks]],
  ]
  if (plugin) facts.push(['plugin', plugin])
  facts.push([repairable ? 'repair' : 'by hand', fix])
  return { kind: 'facts', title: where ? `${kind} at ${where}` : kind, facts }
}

export function presentCheck({ checked, problems, total, truncated, notes }: CheckReport): Block[] {
  const blocks = [...Map.groupBy(problems, ({ path }) => path)].flatMap(([path, own]): Block[] => {
    const next: Block = { kind: 'code', title: 'To see the repair', text: `dsh-debugger repair ${shellWord(path)}` }
    const mendable = own.some(({ repairable }) => repairable)
    return [{ kind: 'code', title: 'Log', text: path }, ...own.map(presentProblem), ...(mendable ? [next] : [])]
  })
  const found = `${total ? counted(total, 'problem') : 'No problems'} found in ${counted(checked, 'session')}.`
  const cut = truncated ? ` The first ${problems.length} are shown; raise --limit for more.` : ''
  return [
    ...blocks,
    ...notes.map((text): Block => ({ kind: 'note', tone: 'muted', text })),
    { kind: 'note', tone: total ? 'bad' : 'good', text: found + cut },
  ]
}

export function presentRepair({ path, outcome, changes, total, lost, remaining, backup }: RepairReport): Block[] {
  const files: [string, Cell][] = [['Log', path]]
  if (backup) files.push(['Backup', backup])
  const verdict = {
    'nothing-to-repair': 'There is nothing to repair in this log.',
    preview: `Nothing was written. Add --write to make ${counted(total, 'change')}.`,
    repaired: `Made ${counted(total, 'change')}. --undo restores the original.`,
    restored: 'The log is as it was before the repair.',
  }[outcome]
  return [
    { kind: 'facts', facts: files },
    ...[...changes, ...remaining].map(presentProblem),
    ...lost.map((text): Block => ({ kind: 'note', tone: 'warn', text: `Not saved: ${text}` })),
    { kind: 'note', tone: outcome === 'preview' ? 'warn' : 'good', text: verdict },
  ]
}
