import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Home } from './home.ts'
import { CLI_BIN } from './paths.ts'

export interface RunningViewer {
  url: string
  /** Presses Ctrl-C, and returns the exit code. */
  stop(): Promise<number | null>
}

/** Runs `dsh-debugger view` on this home, and waits for its address. */
export async function startViewer(home: Home, args: string[] = [], env: object = {}): Promise<RunningViewer> {
  const child = spawn(process.execPath, [CLI_BIN, 'view', '--no-open', ...args], {
    env: { ...home.env(), ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(child, 'close')
  async function stop(): Promise<number | null> {
    child.kill('SIGINT')
    await closed
    return child.exitCode
  }
  for await (const line of createInterface(child.stdout)) {
    child.stdout.resume()
    return { url: JSON.parse(line).url, stop }
  }
  throw new Error('The viewer ended before it printed its address.')
}
