/** DSH leaves no pid file, and its first releases take no lock, so the only sure sign of one is its process. */
import { execFile } from 'node:child_process'
import { readdir, readFile, readlink, realpath } from 'node:fs/promises'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { promisify } from 'node:util'

/** `home` is undefined where the system does not tell. */
interface Host {
  pid: number
  home?: string
}

const RUNTIME = /(?:^|[\\/])(?:node(?:js|\d*)|bun|python[\d.]*w?|dsh)(?:\.exe)?"?$/i
/** Node's entry file, or the wheel's Python launcher. On Unix that gives way to the executable; on Windows it stays. */
const ENTRY = /(?:^|[\\/])dsh(?:[\\/]lib[\\/]bin\.js|\.exe|-script\.pyw?)?"?$/
const WHEEL = /(?:^|[\\/])deepseek-harness-sdk-runtime-\w+-(?:x64|arm64)(?:\.exe)?"?$/

function isDsh(args: string[]): boolean {
  const entry = args.findIndex((arg) => ENTRY.test(arg))
  const runtime = args.findIndex((arg) => RUNTIME.test(arg))
  // Between the two come only the runtime's own options, each perhaps with a value.
  const isOption = (arg: string, at: number, all: string[]): boolean =>
    arg.startsWith('-') || all[at - 1]?.startsWith('-') === true
  return runtime >= 0 && entry >= runtime && args.slice(runtime + 1, entry).every(isOption)
}

function homeIn(variables: string[], cwd: string): string {
  const valueOf = (name: string): string | undefined =>
    variables
      .find((entry) => entry.startsWith(`${name}=`))
      ?.slice(name.length + 1)
      .trim()
  return resolve(
    cwd,
    (valueOf('DSH_HOME') || '~/.dsh').replace(/^~(?=$|\/)/, () => valueOf('HOME') ?? homedir()),
  )
}

async function fromProc(): Promise<Host[]> {
  const hosts: Host[] = []
  for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    const read = async (file: string): Promise<string[]> =>
      (await readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '')).split('\0')
    // The executable may have been started through a link of any name.
    const program = await readlink(`/proc/${pid}/exe`).catch(() => '')
    if (!WHEEL.test(program.replace(/ \(deleted\)$/, '')) && !isDsh(await read('cmdline'))) continue
    const variables = await read('environ')
    // Another user's process, or one that has just ended.
    if (variables.length < 2) continue
    hosts.push({ pid: Number(pid), home: homeIn(variables, await realpath(`/proc/${pid}/cwd`).catch(() => '/')) })
  }
  return hosts
}

async function fromListing(): Promise<Host[]> {
  const onWindows = process.platform === 'win32'
  const script = 'Get-CimInstance Win32_Process | ForEach-Object { "$($_.ProcessId) $($_.CommandLine)" }'
  const args = onWindows ? ['-NoProfile', '-Command', script] : ['-xwwE', '-o', 'pid=,command=']
  const { stdout } = await promisify(execFile)(onWindows ? 'powershell' : 'ps', args, {
    maxBuffer: 1 << 26,
    timeout: 20_000,
  })
  return stdout.split('\n').flatMap((line) => {
    const [pid, ...words] = line.trim().split(/\s+/)
    // A path with a space in it is several words here.
    const command = words.slice(0, words.findIndex((word) => /^-|^\w+=/.test(word)) >>> 0)
    return isDsh(words) || command.some((word) => WHEEL.test(word))
      ? { pid: Number(pid), home: onWindows ? undefined : homeIn(line.split(/ (?=\w+=)/), '/') }
      : []
  })
}

/** The ids of the DSH processes, other than this one, that use a home or may do so. */
export async function hostsRunningOn(home: string): Promise<number[]> {
  const real = (path: string): Promise<string> => realpath(path).catch(() => path)
  const pids: number[] = []
  for (const host of await (process.platform === 'linux' ? fromProc() : fromListing())) {
    if (host.pid !== process.pid && (!host.home || (await real(host.home)) === (await real(home)))) pids.push(host.pid)
  }
  return pids
}
