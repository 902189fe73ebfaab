// Preloaded into the CLI: its FAIL_AT-th write, sync or rename kills the process, or finds the disk full.
import fs from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'

const handle = await fs.open(import.meta.filename)
const FileHandle = Object.getPrototypeOf(handle)
await handle.close()

let count = 0
for (const [owner, name] of [
  [FileHandle, 'writeFile'],
  [FileHandle, 'sync'],
  [fs, 'writeFile'],
  [fs, 'rename'],
]) {
  const real = owner[name]
  owner[name] = async function (...args) {
    if (++count !== Number(process.env.FAIL_AT)) return real.apply(this, args)
    if (owner === FileHandle && name === 'writeFile') await real.call(this, args[0].subarray(0, 100))
    if (process.env.FAILURE === 'kill') process.kill(process.pid, 'SIGKILL')
    throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' })
  }
}
syncBuiltinESMExports()
