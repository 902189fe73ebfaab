// Preloaded into the host. While `$DSH_HOME/full` exists, a write in our data folder stops part way, as on a full disk.
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')
const { join } = require('node:path')

const home = process.env.DSH_HOME
const isFull = (path) => String(path).startsWith(join(home, 'dsh-debugger')) && fs.existsSync(join(home, 'full'))
const { writeFileSync } = fs

function failIfFull(path, content, options, flag = 'w') {
  if (!isFull(path)) return
  writeFileSync(path, content.slice(0, 10), { flag, ...options })
  throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC', syscall: 'write' })
}

const { appendFileSync } = fs
fs.appendFileSync = (path, content, options) => {
  failIfFull(path, content, options, 'a')
  appendFileSync(path, content, options)
}
const { writeFile } = fs.promises
fs.promises.writeFile = async (path, content, options) => {
  failIfFull(path, content, options)
  await writeFile(path, content, options)
}
syncBuiltinESMExports()
