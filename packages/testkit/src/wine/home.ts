import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import {
  copyFileSync,
  cpSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
  readdirSync,
  readFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { Home, type Profile } from '../home.ts'
import { BUNDLE_DIR } from '../paths.ts'
import { run, type Finished } from '../process.ts'
import { RELEASES, type Release } from '../releases/index.ts'
import { FRESH_PREFIX, stopWine, WINDOWS_DSH, WINDOWS_NODE, WINE, WINE_SERVER, wineVariables } from './install.ts'
import { driveOf, fromWindows, toWindows } from './paths.ts'

const LAUNCH = join(import.meta.dirname, 'launch.ts')
const APPS = { web: '@deepseek-ai/dsh-web-app', headless: '@deepseek-ai/dsh-headless' }
const WHEEL_FOLDER = join(WINDOWS_DSH, '../../..')

/** Not a link to the folder, which Windows would see on another drive. */
function copyCheaply(from: string, to: string): void {
  for (const entry of readdirSync(from, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue
    const [source, folder] = [join(entry.parentPath, entry.name), join(to, relative(from, entry.parentPath))]
    mkdirSync(folder, { recursive: true })
    try {
      linkSync(source, join(folder, entry.name))
    } catch {
      copyFileSync(source, join(folder, entry.name))
    }
  }
}

function makePrefix(): string {
  const prefix = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-debugger-wine-')))
  for (const name of ['.update-timestamp', 'system.reg', 'user.reg', 'userdef.reg', 'drive_c/users'])
    cpSync(join(FRESH_PREFIX, name), join(prefix, name), { recursive: true })
  // Trial homes are made there, and a user's name can be in any script.
  const user = join(prefix, 'user.reg')
  writeFileSync(
    user,
    readFileSync(user, 'utf8').replace(/^("TE?MP")=.*/gm, String.raw`$1="C:\\\x7528\x6237 files\\Temp"`),
  )
  symlinkSync(join(driveOf(FRESH_PREFIX), 'windows'), join(driveOf(prefix), 'windows'))
  mkdirSync(join(prefix, 'dosdevices'))
  symlinkSync('../drive_c', join(prefix, 'dosdevices/c:'))
  symlinkSync('/', join(prefix, 'dosdevices/z:'))
  return prefix
}

function windowsRelease(prefix: string, executable: string): Release {
  const [release] = RELEASES
  return {
    ...release,
    command: [process.execPath, LAUNCH, executable],
    client(transport) {
      const client = release.client(transport)
      return { ...client, workspace: (path) => client.workspace(toWindows(prefix, path)) }
    },
  }
}

/** A home on a Windows of its own, with a space and Chinese in its name. Its fields are paths of this machine. */
export class WindowsHome extends Home {
  readonly #prefix: string
  readonly #keeper: ChildProcess
  /** DSH, where pip would put it. */
  readonly executable: string
  /** The bundle, apart from any profile. */
  readonly bundle = join(this.root, 'dsh-debugger')

  constructor() {
    const prefix = makePrefix()
    const root = join(driveOf(prefix), '用户 files')
    const site = join(root, 'Python/Lib/site-packages')
    const executable = join(site, relative(WHEEL_FOLDER, WINDOWS_DSH))
    copyCheaply(WHEEL_FOLDER, site)
    super(windowsRelease(prefix, executable), { root, name: '我的 home' })
    this.#prefix = prefix
    this.executable = executable
    copyCheaply(join(WINDOWS_NODE, '..'), join(root, 'Node'))
    cpSync(BUNDLE_DIR, this.bundle, {
      recursive: true,
      filter: (path) => !/^(node_modules|test)\b/.test(relative(BUNDLE_DIR, path)),
    })
    mkdirSync(join(root, 'Temp'))
    rmSync(join(this.bin, 'dsh'), { force: true })
    this.writeShim('dsh', executable)
    // One server for all. Its input closes when this process ends, however that happens, and it then ends them all.
    const keep = '"$0" -p && "$1" wineboot; echo; read _; "$0" -k'
    this.#keeper = spawn('sh', ['-c', keep, WINE_SERVER, WINE], {
      env: this.env(),
      stdio: ['pipe', 'pipe', 'ignore'],
      detached: true,
    })
    this.ready = once(this.#keeper.stdout ?? this.#keeper, 'data')
  }

  /** Wait for it before anything is run. */
  readonly ready: Promise<unknown>

  toWindows = (path: string): string => toWindows(this.#prefix, path)
  fromWindows = (path: string): string => fromWindows(this.#prefix, path)

  /** Puts a `.cmd` on PATH, as npm does for a command. */
  writeShim(name: string, ...paths: string[]): void {
    // A batch file is read in the console's code page, so it finds its way from its own folder.
    const words = paths.map((path) => `"%~dp0${relative(this.bin, path).replaceAll('/', '\\')}"`)
    writeFileSync(join(this.bin, `${name}.cmd`), `@${words.join(' ')} %*\r\n`)
  }

  get nodeExecutable(): string {
    return join(this.root, 'Node/node.exe')
  }

  override env(modelUrl?: string): NodeJS.ProcessEnv {
    const own = Object.entries(super.env(modelUrl)).filter(([name]) =>
      /^(DSH_|DEEPSEEK_|NODE_OPTIONS$|PATH$)/.test(name),
    )
    return {
      ...Object.fromEntries(own),
      ...wineVariables(this.#prefix),
      HOME: this.#prefix,
      WINELOADER: WINE,
      WINEPATH: [this.bin, join(this.root, 'Node')].map(this.toWindows).join(';'),
    }
  }

  /** The command line of this machine that runs Node for Windows. */
  nodeCommand(args: string[]): [string, string[]] {
    return [process.execPath, [LAUNCH, this.nodeExecutable, ...args]]
  }

  node(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Finished> {
    return run(...this.nodeCommand(args), { cwd: this.workspace, env: { ...this.env(), ...env } })
  }

  override cli(args: string[], env?: NodeJS.ProcessEnv): Promise<Finished> {
    return this.node([join(this.bundle, 'bin/dsh-debugger.js'), ...args], env)
  }

  /** DSH's own command would have pnpm make a junction, which Wine cannot. */
  override async addBundle(profile: Profile): Promise<void> {
    const dir = this.profileDir(profile)
    cpSync(this.bundle, join(dir, 'node_modules/dsh-debugger'), { recursive: true })
    const bundles = ['@deepseek-ai/dsh-base', APPS[profile], 'dsh-debugger']
    const manifest = { dependencies: { 'dsh-debugger': '*' }, dsh: { profile: { bundles } } }
    writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest))
  }

  /** Ends every Windows program, and removes it all. */
  async close(): Promise<void> {
    const ended = once(this.#keeper, 'exit')
    this.#keeper.stdin?.end()
    await ended
    await stopWine(this.#prefix)
    rmSync(this.#prefix, { recursive: true, force: true, maxRetries: 3 })
  }
}
