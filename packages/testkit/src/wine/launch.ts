/**
 * Runs a Windows program as if it were one of this machine: `node launch.ts PROGRAM ARGUMENT…`. Paths on drive C: are
 * translated. Node for Windows cannot use a pipe of Unix, so it writes to files, which are passed on.
 */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { driveOf, toWindows } from './paths.ts'

const POLL_MS = 20
const { WINEPREFIX: prefix = '', WINELOADER: wine = '', NODE_OPTIONS = '' } = process.env
const translated = (word: string): string => (word.startsWith(`${driveOf(prefix)}/`) ? toWindows(prefix, word) : word)

const folder = mkdtempSync(join(prefix, 'streams-'))
const outputs = [process.stdout, process.stderr].map((stream, name) => ({
  stream,
  file: openSync(join(folder, String(name)), 'a+'),
  sent: 0,
}))

function passOn(): void {
  for (const output of outputs) {
    for (let size = 1; size > 0; output.sent += size) {
      const chunk = Buffer.allocUnsafe(1 << 16)
      size = readSync(output.file, chunk, 0, chunk.length, output.sent)
      if (size) output.stream.write(chunk.subarray(0, size))
    }
  }
}

const env = Object.fromEntries(Object.entries(process.env).map(([name, value = '']) => [name, translated(value)]))
env.NODE_OPTIONS = NODE_OPTIONS.replace(/"\/[^"]*"/g, (path) => JSON.stringify(toWindows(prefix, JSON.parse(path))))
const child = spawn(wine, process.argv.slice(2).map(translated), {
  env,
  stdio: ['ignore', ...outputs.map(({ file }) => file)],
})
// As closing its window would. Wine does not pass a signal on.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill('SIGKILL'))
const timer = setInterval(passOn, POLL_MS)
await once(child, 'exit')
clearInterval(timer)
passOn()
process.exitCode = child.exitCode ?? 1
