import type { ChildLog } from '@dsh-debugger/session-log'
import type { Call } from '../fold/model.ts'
import type { Run, SubagentRun } from '../run.ts'

const MAX_DEPTH = 8
const MAX_SUBAGENTS = 500

/** Format 0 does not list a run's children, and looking for them is worth it only after a call such as these. */
const MAY_DELEGATE = /agent|task|team|workflow|ralph|fork|spawn|delegat/i

export interface Family {
  /** The subagent logs that lie with the first run's. */
  logs(): Promise<ChildLog[]>
  read(log: ChildLog): Promise<Run>
}

/** A child does not name its call. The call's result may name the child; its arguments hold the child's prompt. */
function callThatStarted({ sessionId, label, run }: SubagentRun, calls: Call[], taken: Set<Call>): Call | undefined {
  const prompt = run?.trajectory.steps
    .find(({ row }) => !row.inherited)
    ?.inputs.find(({ message }) => message.source === 'user')?.message.text
  const createdAt = run?.header.createdAt ?? Number.NaN
  const mentions = (call: Call, text?: string): boolean =>
    !!text && call.arguments.length > 0 && Object.values(Object(call.row.args)).includes(text)
  const score = (call: Call): number => {
    const { time = Number.NaN, durationMs = Infinity } = call.row
    const signs = [
      call.result?.text.includes(sessionId),
      createdAt >= time && createdAt <= time + durationMs,
      mentions(call, prompt) || (!!prompt && call.arguments.includes(JSON.stringify(prompt))),
      mentions(call, label),
      !taken.has(call),
    ]
    return signs.reduce((sum, sign) => sum * 2 + (sign ? 1 : 0), 0)
  }
  // Of equals, the first: a later call that names the child is a message to it.
  return calls.reduce<Call | undefined>((best, call) => (!best || score(call) > score(best) ? call : best), undefined)
}

/** The run with its subagents, to any depth within the limits. */
export async function withFamily(
  run: Run,
  family: Family,
  ancestors: string[] = [],
  budget = { left: MAX_SUBAGENTS },
): Promise<Run> {
  // An importer has already found its run's subagents.
  if (run.subagents) return run
  const { steps, children } = run.trajectory
  const delegating = steps.flatMap(({ calls }) =>
    calls.filter(({ row }) => !row.inherited && MAY_DELEGATE.test(row.name)),
  )
  const named = new Map(children.filter(({ step }) => !step?.row.inherited).map((child) => [child.sessionId, child]))
  if (!delegating.length && !named.size) return run

  const line = [...ancestors, run.header.id]
  const logs = (await family.logs()).filter(
    ({ header }) => header.parentSession === run.header.id && !line.includes(header.id),
  )
  const logOf = new Map(logs.map((log) => [log.header.id, log]))
  const subagents: SubagentRun[] = []
  const taken = new Set<Call>()
  for (const sessionId of new Set([...named.keys(), ...logOf.keys()])) {
    const [log, naming] = [logOf.get(sessionId), named.get(sessionId)]
    const isWithinLimits = log && line.length <= MAX_DEPTH && budget.left-- > 0
    const child = isWithinLimits ? await family.read(log).catch(() => undefined) : undefined
    const subagent: SubagentRun = {
      sessionId,
      label: naming?.label,
      run: child && (await withFamily(child, family, line, budget)),
    }
    const nearby = naming?.step?.calls.filter(({ row }) => row.seq < naming.seq)
    const call = callThatStarted(subagent, nearby?.length ? nearby : delegating, taken)
    if (call) taken.add(call)
    subagents.push({ ...subagent, callSeq: call?.row.seq })
  }
  return { ...run, subagents }
}
