import { DebuggerError, type Ask } from '@dsh-debugger/protocol'
import type { SourceSession } from '@dsh-debugger/protocol/host'
import { showRun } from '@dsh-debugger/protocol/sessions'

/**
 * The host's seq for the call that `show` lists at `seq`. They differ for a session that is saved in an older format:
 * `show` reads the file, and the host numbers its events anew as it migrates them.
 */
export async function hostSeqOf(ask: Ask, sessionId: string, source: SourceSession, seq: number): Promise<number> {
  if (source.isLive) return seq
  const { rows } = await ask(showRun, { run: sessionId, seqMin: seq, seqMax: seq })
  const call = rows.filter((row) => row.kind === 'tool').find((row) => row.seq === seq)
  const own = call && source.seqOf(call)
  if (own !== undefined) return own
  throw new DebuggerError(
    'invalid-arguments',
    `The model made no tool call at seq ${seq}. "show" lists each call's seq.`,
  )
}
