/** Written without reading the detectors or running them. Changing a case spoils the first score in the docs. */
import { join } from 'node:path'
import { randomFrom, type Case, type CaseSet, type Random } from '../../case.ts'
import { FAULTS, type Fault } from './faults.ts'
import { FILES, MODULES, type Module } from './project.ts'
import { RECOVERIES, type Recovery } from './recoveries.ts'
import { countSteps, type Job } from './steps.ts'
import { CHORES, fix, LOOK_AROUND } from './work.ts'

const SEED = 4711
const PLANTED_PER_KIND = 3
const HEALTHY_PER_KIND = 4
const CLOSINGS = ['All of that is done.', 'Done. The answers are in the output above.', 'Finished. Anything else?']
/** These share no file or command with a fault, so they can come before one. */
const SLIPS = ['missing program, another used', 'search with no match', 'unknown tool, real one used']

function shuffled<Item>(items: Item[], random: Random): Item[] {
  const left = [...items]
  return items.flatMap(() => left.splice(random.int(0, left.length - 1), 1))
}

/** The healthy jobs on each side of the one that a case is about. They leave its module alone. */
function surroundings(own: Module, ticket: string, random: Random, mayErr: boolean): [Job[], Job[]] {
  const other = random.pick(MODULES.filter((module) => module !== own))
  const jobs = shuffled(CHORES, random).slice(0, random.int(2, 3))
  if (random.int(0, 2)) jobs.push(fix(other, random))
  const slip = mayErr && !random.int(0, 2) ? RECOVERIES[random.pick(SLIPS)] : undefined
  if (slip) jobs.push(slip(other, ticket))
  const ordered = shuffled(jobs, random)
  const at = random.int(0, ordered.length)
  return [ordered.slice(0, at), ordered.slice(at)]
}

const promptFor = (ticket: string, jobs: Job[]): string => `${ticket}: please ${jobs.map(({ ask }) => ask).join('; ')}.`
const repliesOf = (jobs: Job[]): Job['replies'] => jobs.flatMap(({ replies }) => replies)

function planted(kind: string, ticket: string, module: Module, fault: Fault, random: Random): Case {
  const [before, after] = surroundings(module, ticket, random, true)
  // Where the fault ends the turn, most of the work goes before it, or the run would be a step or two.
  if (fault.isLast) before.push(...after.splice(0, after.length - random.int(0, 1)))
  const opening = [random.pick(LOOK_AROUND), ...repliesOf(before)]
  const rest = fault.isLast ? [] : [...repliesOf(after), { text: random.pick(CLOSINGS) }]
  const prompt = promptFor(ticket, [...before, fault, ...after])
  return {
    kind,
    files: FILES,
    turns: [{ prompt, replies: [...opening, ...fault.replies, ...rest], summary: fault.summary }],
    subagents: fault.subagents,
    rootCause: countSteps(opening) + (fault.lead ?? 0),
  }
}

function healthy(kind: string, ticket: string, module: Module, recovery: Recovery, random: Random): Case {
  const [before, after] = surroundings(module, ticket, random, false)
  const jobs = [...before, recovery, ...after]
  const { handBack, subagents } = recovery
  const closing = { text: random.pick(CLOSINGS) }
  const replies = [random.pick(LOOK_AROUND), ...repliesOf(jobs), handBack?.report ?? closing]
  const turns = [{ prompt: promptFor(ticket, jobs), replies }]
  if (handBack) turns.push({ prompt: `${handBack.answer} (${ticket}).`, replies: [...handBack.replies, closing] })
  return { kind, files: FILES, turns, subagents, rootCause: null }
}

export function apart(): CaseSet {
  const random = randomFrom(SEED)
  const cases: Case[] = []
  const rules: Record<string, object> = {}
  const next = (): [string, Module] => [`TIDE-${100 + cases.length}`, random.pick(MODULES)]
  for (const [kind, faultFor] of Object.entries(FAULTS)) {
    for (let count = 0; count < PLANTED_PER_KIND; count++) {
      const [ticket, module] = next()
      const fault = faultFor(module, ticket, random)
      const made = planted(kind, ticket, module, fault, random)
      if (fault.rule) rules[ticket] = { rule: fault.rule, from: made.rootCause }
      cases.push(made)
    }
  }
  for (const [kind, recoveryFor] of Object.entries(RECOVERIES)) {
    for (let count = 0; count < HEALTHY_PER_KIND; count++) {
      const [ticket, module] = next()
      cases.push(healthy(kind, ticket, module, recoveryFor(module, ticket), random))
    }
  }
  return {
    plugins: [{ id: 'house-rules', name: join(import.meta.dirname, 'house-rules.mjs'), config: { rules } }],
    cases,
  }
}
