import type { Context } from '@deepseek-ai/cordis'
import { DebuggerError, provideOperation } from '@dsh-debugger/protocol'
import type {} from '@dsh-debugger/protocol/host'
import { runPerf, showRun } from '@dsh-debugger/protocol/sessions'
import { locateLog } from '@dsh-debugger/session-log'
import { LiveRuns } from './live-runs.ts'
import { answer, type Answers, type Question } from './questions.ts'
import { readRun } from './run.ts'
import { WorkerClient } from './worker-client.ts'

export const name = 'debugger-trajectory'
export const inject = ['debuggerOperations']

export interface TrajectoryOptions {
  /**
   * Work with no host: read any path, in this thread, and look ids up under this folder. Without it, runs come from
   * the host alone, and saved ones are read in a worker.
   */
  sessionsRoot?: string
}

export function apply(ctx: Context, { sessionsRoot }: TrajectoryOptions = {}): void {
  const liveRuns = new LiveRuns()
  const worker = new WorkerClient()
  ctx.effect(() => () => worker.close(), 'log reader')

  async function ask<Asked extends Question>(run: string, question: Asked): Promise<Answers[Asked['ask']]> {
    if (sessionsRoot !== undefined) return answer(await readRun(await locateLog(run, { sessionsRoot })), question)
    const sessions = ctx.get('debuggerSessions')
    if (!sessions) throw new DebuggerError('unavailable', 'This host has no session store.')
    const live = sessions.live(run)
    if (live) return answer(await liveRuns.catchUp(live), question)
    return worker.ask(await locateLog(run, { sessionsRoot: sessions.root(), confined: true }), question)
  }

  provideOperation(ctx, showRun, ({ run, offset, limit }) => ask(run, { ask: 'rows', offset, limit }))
  provideOperation(ctx, runPerf, ({ run }) => ask(run, { ask: 'perf' }))
}
