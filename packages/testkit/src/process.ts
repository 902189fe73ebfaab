import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'

export interface Finished {
  code: number | null
  stdout: string
  stderr: string
}

export interface RunOptions {
  cwd?: string
  env?: NodeJS.ProcessEnv
  timeoutMs?: number
  signal?: AbortSignal
}

/** Runs a program to its end. A non-zero exit is a result, not an error. */
export async function run(command: string, args: string[], options: RunOptions = {}): Promise<Finished> {
  const { cwd, env, signal, timeoutMs = 300_000 } = options
  const child = spawn(command, args, { cwd, env, signal, timeout: timeoutMs, stdio: ['ignore', 'pipe', 'pipe'] })
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { code: child.exitCode, stdout, stderr }
}

/** Returns the output of a run that had to succeed. */
export function succeeded({ code, stdout, stderr }: Finished): string {
  if (code !== 0) throw new Error(`The command exited with ${code}:\n${stdout}\n${stderr}`)
  return stdout
}
