import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { BUNDLE_DIR, type Home } from '@dsh-debugger/testkit'

const AS_TERMINAL = `data:text/javascript,for (const stream of [process.stdout, process.stderr])
  Object.assign(stream, { isTTY: true, columns: 100, hasColors: () => false })`

export const binPath = (bin: string, bundleDir = BUNDLE_DIR) => join(bundleDir, 'bin', `${bin}.js`)

/** Starts one of the bundle's bins with its input open. `terminal` makes it take its output for one. */
export function startBin(home: Home, args: string[], options = {}) {
  const { bin = binPath('dsh-debugger'), terminal = false, env = {} } = options
  const child = spawn(process.execPath, [...(terminal ? ['--import', AS_TERMINAL] : []), bin, ...args], {
    cwd: home.workspace,
    env: { ...home.env(), ...env },
  })
  const running = { child, stderr: '' }
  child.stderr.on('data', (chunk) => (running.stderr += chunk))
  const finished = Promise.all([text(child.stdout), once(child, 'close')]).then(([stdout]) => ({
    code: child.exitCode,
    stdout,
    stderr: running.stderr,
  }))
  return Object.assign(running, { finished })
}

export const inTerminal = async (home: Home, args: string[]) =>
  (await startBin(home, args, { terminal: true }).finished).stdout

export const cordisDebug = (home: Home, args: string[], env = {}) =>
  startBin(home, args, { bin: binPath('dsh-cordis-debug'), terminal: true, env }).finished
