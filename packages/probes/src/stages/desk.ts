import { DebuggerError, messageOf, type AskUser } from '@dsh-debugger/protocol'
import type { Gate, Standing } from '@dsh-debugger/protocol/probes'
import { isWithin } from '../blocks/files.ts'
import type { Launch } from '../collector/launch.ts'
import { Investigation, isOver, refuse } from '../ledger/investigation.ts'
import type { Ledger, Tables } from '../ledger/ledger.ts'

/** What a stage works with, for one call. */
export interface Desk {
  ledger: Ledger
  home: string
  launch: Launch
  /** A real path. */
  workspace: string
  /** Set for DSH's agent, which is held to its workspace and may relay no answer. */
  sandbox?: { writable: boolean }
  ask?: AskUser
  signal: AbortSignal
}

export type Answer = NonNullable<Standing['answer']>
export interface Relayed {
  answer?: string
  note?: string
}

/** The workspace's open investigation, else its latest. As with git, a subfolder will do. */
export function findInvestigation(tables: Tables, { workspace, sandbox }: Desk): Investigation | undefined {
  const here = tables
    .all('sessions')
    .filter((row) => (sandbox ? row.workspace === workspace : isWithin(row.workspace, workspace)))
  const row = here.findLast(({ status }) => !isOver(status)) ?? here.at(-1)
  return row && new Investigation(tables, row.session_id)
}

function refuseWithNone(tables: Tables, { workspace, sandbox }: Desk): never {
  const below = tables.all('sessions').findLast((row) => !isOver(row.status) && isWithin(workspace, row.workspace))
  const next = below && !sandbox ? `One is open in ${below.workspace}: go on there.` : 'Next: probe describe.'
  refuse(`${workspace} has no investigation. ${next}`)
}

export function working<Value>(desk: Desk, work: (it: Investigation) => Value | Promise<Value>): Promise<Value> {
  return desk.ledger.use((tables) => work(findInvestigation(tables, desk) ?? refuseWithNone(tables, desk)))
}

export function expectWritable({ sandbox }: Desk): void {
  if (sandbox && !sandbox.writable)
    throw new DebuggerError('not-allowed', "This session's sandbox is read-only, and probes edit files.")
}

/** The user's answer. Never call it inside a transaction: a person may take hours. */
export async function consult({ ask, sandbox, signal }: Desk, gate: Gate, { answer, note }: Relayed): Promise<Answer> {
  const unanswered = (why: string): never => refuse(`The ${gate.name} gate needs the user's answer. ${why}`)
  if (ask) {
    const reply = await ask(gate.question, gate.answers, signal).catch((error: unknown) =>
      unanswered(`They could not be asked: ${messageOf(error)}`),
    )
    if (reply.choice !== undefined && gate.answers.includes(reply.choice)) return { ...reply, choice: reply.choice }
    const said = reply.note ? ` They said: ${reply.note}` : ''
    return unanswered(`They chose none of ${gate.answers.join(', ')}, so call again when they are ready.${said}`)
  }
  if (sandbox) return unanswered('This profile has no way to ask them.')
  if (answer !== undefined && gate.answers.includes(answer)) return { choice: answer, via: 'relayed', note }
  return unanswered(`Ask them: "${gate.question}" Then call again with answer: ${gate.answers.join(', ')}.`)
}

/** Asks the gate that `prepare` gives, if any, then applies the answer unless things have moved on meanwhile. */
export async function gated(
  desk: Desk,
  relayed: Relayed,
  prepare: (it: Investigation) => Gate | undefined | Promise<Gate | undefined>,
  apply: (it: Investigation, answer?: Answer) => Standing | Promise<Standing>,
): Promise<Standing> {
  const stateOf = (it: Investigation): string => JSON.stringify([it.session, it.round, it.plans])
  const { gate, state } = await working(desk, async (it) => ({ gate: await prepare(it), state: stateOf(it) }))
  const answer = gate && (await consult(desk, gate, relayed))
  return working(desk, async (it) => {
    if (stateOf(it) !== state) refuse('The investigation changed while the question was open. Next: probe show.')
    return { ...(await apply(it, answer)), answer }
  })
}
