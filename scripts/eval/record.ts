import { join } from 'node:path'
import { createSession, runTurn, savedLog, Stack, subagentsEnded } from '@dsh-debugger/testkit'
import { readRun, withAttribution, type Run } from '@dsh-debugger/trajectory'
import type { Case, CaseSet } from './case.ts'

const AT_ONCE = 3

export interface Recorded extends Case {
  run: Run
}

async function recordCase({ home, host, model }: Stack, scripted: Case, folder: string): Promise<Recorded> {
  home.writeWorkspace(
    Object.fromEntries(
      Object.entries({ '.keep': '', ...scripted.files }).map(([path, text]) => [join(folder, path), text]),
    ),
  )
  for (const { prompt, replies } of scripted.subagents ?? []) model.script(prompt, replies)
  const sessionId = await createSession(host, undefined, join(home.workspace, folder))
  for (const turn of scripted.turns) await runTurn(host, model, sessionId, turn)
  if (scripted.subagents?.length) await subagentsEnded(host, sessionId)
  return { ...scripted, run: await withAttribution(await readRun(await savedLog(host, sessionId)), home.dir) }
}

/** Has DSH run every case against the scripted model. */
export async function recordSet({ plugins, patches = [], cases }: CaseSet): Promise<Recorded[]> {
  const stack = new Stack({ plugins, patches })
  const recorded: Recorded[] = []
  const queue = cases.entries()
  async function work(): Promise<void> {
    for (const [index, scripted] of queue) recorded[index] = await recordCase(stack, scripted, `case-${index}`)
  }
  try {
    await stack.start()
    await Promise.all(Array.from({ length: AT_ONCE }, work))
    return recorded
  } finally {
    await stack.stop()
  }
}
