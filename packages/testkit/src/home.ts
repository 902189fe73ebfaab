import { globSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { stringify } from 'yaml'
import { BUNDLE_DIR, CLI_BIN, DSH_BIN, REPO_ROOT } from './paths.ts'
import { run, succeeded, type Finished, type RunOptions } from './process.ts'

export type Profile = 'web' | 'headless'

const PATCH_GAP_MS = 500

// Marks this release's welcome dialog as seen.
const SETTINGS = { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } }

/** A throwaway DSH home and a workspace beside it, both outside the checkout. */
export class Home {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-debugger-')))
  readonly dir = join(this.root, 'home')
  readonly workspace = join(this.root, 'workspace')
  #lastPatchAt = 0

  constructor() {
    mkdirSync(this.dir)
    mkdirSync(this.workspace)
    writeFileSync(join(this.dir, 'settings.yaml'), stringify(SETTINGS))
  }

  /** The caller's environment without any of its DSH settings or keys. With no model, requests go nowhere. */
  env(modelUrl = 'http://127.0.0.1:9'): NodeJS.ProcessEnv {
    const inherited = Object.entries(process.env).filter(([key]) => !/^(DSH_|DEEPSEEK_|NODE_OPTIONS$)/.test(key))
    return {
      ...Object.fromEntries(inherited),
      PATH: [dirname(process.execPath), join(REPO_ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
      DSH_HOME: this.dir,
      DSH_TELEMETRY_MODE: 'DISABLED',
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_API_KEY: 'scripted-model',
      DEEPSEEK_BASE_URL: modelUrl,
    }
  }

  profileDir(profile: Profile): string {
    return join(this.dir, 'profiles', profile)
  }

  dsh(args: string[], options?: RunOptions): Promise<Finished> {
    return run(process.execPath, [DSH_BIN, ...args], { cwd: this.workspace, env: this.env(), ...options })
  }

  /** Runs the built `dsh-debugger` command. */
  cli(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Finished> {
    return run(process.execPath, [CLI_BIN, ...args], { cwd: this.workspace, env: { ...this.env(), ...env } })
  }

  /** Installs the bundle as a user does, by default as a link to the built folder. */
  async addBundle(profile: Profile, source = BUNDLE_DIR): Promise<void> {
    succeeded(await this.dsh(['plugin', '--profile', profile, 'add', source]))
  }

  /** Replaces the profile's own patch layer. A running host picks the change up. */
  async writePatch(profile: Profile, rows: object[]): Promise<void> {
    // The host's file watcher drops a change that follows another too closely.
    await sleep(Math.max(0, this.#lastPatchAt + PATCH_GAP_MS - Date.now()))
    this.#lastPatchAt = Date.now()
    const file = join(this.profileDir(profile), 'cordis.patch.yml')
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(`${file}.new`, stringify(rows))
    renameSync(`${file}.new`, file)
  }

  writeWorkspace(files: Record<string, string>): void {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.workspace, path)), { recursive: true })
      writeFileSync(join(this.workspace, path), content)
    }
  }

  sessionFiles(sessionId = '*'): string[] {
    return globSync(`sessions/*/${sessionId}/session.jsonl.zstd`, { cwd: this.dir }).map((path) => join(this.dir, path))
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 3 })
  }
}
