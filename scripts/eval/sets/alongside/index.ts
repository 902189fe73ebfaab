import { join } from 'node:path'
import { pluginRow, type Reply } from '@dsh-debugger/testkit'
import { randomFrom, type Case, type CaseSet, type Random } from '../../case.ts'
import { FAULTS, RECOVERIES, type Episode } from './episodes.ts'
import { FILES, healthyWork, MODULES } from './work.ts'

const DONE: Reply = { text: 'That is done.' }

function makeCase(random: Random, kind: string, episode: Episode, number: number, isFault: boolean): Case {
  const { at = 0, followedBy = 'work', order, summary } = episode
  const tag = `ticket ${number}`
  const [name = '', ...others] = MODULES.map((_, index) => MODULES[(index + number) % MODULES.length] ?? '')
  const earlier = random.int(0, 1) ? [...healthyWork(random, others.splice(0, 1)), DONE] : []
  const before = healthyWork(random, others.splice(0, random.int(1, 3)))
  const after =
    followedBy === 'work' || followedBy === 'looks'
      ? healthyWork(random, others, { mayRun: followedBy === 'work' })
      : []
  const replies = [...before, ...episode.replies(name, tag), ...after, ...(followedBy === 'nothing' ? [] : [DONE])]

  const prompt = `Work on the shop for ${tag}.${order ? ` [${order} at step ${before.length + 1}]` : ''}`
  return {
    kind,
    files: FILES,
    turns: [
      ...(earlier.length ? [{ prompt: `Get ready for ${tag}.`, replies: earlier, summary }] : []),
      { prompt, replies, summary },
    ],
    subagents: episode.subagent && [episode.subagent(name, tag)],
    rootCause: isFault ? earlier.length + before.length + at : null,
  }
}

export function alongside(): CaseSet {
  const random = randomFrom(7)
  const rounds = (count: number, episodes: Record<string, Episode>): [string, Episode][] =>
    Array.from({ length: count }, () => Object.entries(episodes)).flat()
  const planted = rounds(3, FAULTS).map(([kind, episode], index) => makeCase(random, kind, episode, index, true))
  const healthy = rounds(4, RECOVERIES).map(([kind, episode], index) =>
    makeCase(random, kind, episode, planted.length + index, false),
  )
  return {
    plugins: [pluginRow('ticket-tool'), { id: 'faults', name: join(import.meta.dirname, 'faults.mjs') }],
    cases: [...planted, ...healthy],
  }
}
