/** Turbo, with its telemetry off. A package script has no way to set a variable that works in every shell. */
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const turbo = fileURLToPath(import.meta.resolve('turbo/bin/turbo'))
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' }
const args = [turbo, 'run', 'build', ...process.argv.slice(2)]
process.exitCode = spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status ?? 1
