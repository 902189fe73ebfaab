import { spawn } from 'node:child_process'
import { tmpdir } from 'node:os'
import { createInterface } from 'node:readline'
import { isSea } from 'node:sea'
import { DebuggerError } from '@dsh-debugger/protocol'
import * as v from 'valibot'
import type { CollectorOptions } from './server.ts'

/** Starts a collector, and resolves to its config file. */
export type Launch = (options: CollectorOptions) => Promise<string>

/** So that an investigation that nobody finishes leaves no process behind. */
const IDLE_MINUTES = 24 * 60

const NEEDS_NODE = 'This DSH is a single executable, so the collector needs Node 22.19 or later on its PATH.'

const Ready = v.pipe(v.string(), v.parseJson(), v.object({ configFile: v.string() }))

/** In a process of its own, which outlasts the command or the host that asked for it. */
export function launchWith(cli: string): Launch {
  return async ({ allowRemote, advertiseHost }) => {
    const remote = [allowRemote && '--allow-remote', advertiseHost && `--advertise-host=${advertiseHost}`]
    const child = spawn(
      isSea() ? 'node' : process.execPath,
      [
        cli,
        'probe',
        'serve',
        '--json',
        `--idle-minutes=${IDLE_MINUTES}`,
        ...remote.filter((flag) => typeof flag === 'string'),
      ],
      {
        cwd: tmpdir(),
        detached: true,
        windowsHide: true,
        stdio: ['ignore', 'pipe', 'ignore'],
      },
    )
    child.on('error', () => {}).unref()
    const { value: line = '' } = await createInterface(child.stdout)[Symbol.asyncIterator]().next()
    child.stdout.destroy()
    const ready = v.safeParse(Ready, line)
    if (!ready.success)
      throw new DebuggerError('unavailable', `The collector did not start. ${line || (isSea() ? NEEDS_NODE : '')}`)
    return ready.output.configFile
  }
}
