// Preloaded into every process of a test's home. It mends the packaging faults of DSH's wheels, and leaves other programs alone.
const fs = require('node:fs')
const { registerHooks, syncBuiltinESMExports } = require('node:module')
const { dirname, join } = require('node:path')
const { fileURLToPath } = require('node:url')
const threads = require('node:worker_threads')

const PICKER = '@deepseek-ai/dsh-host-directory-picker'
const DRIVE = process.platform === 'win32' ? '/C:' : ''
const PICKER_URL = `file://${DRIVE}/snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${PICKER}-browse/node_modules/${PICKER}/lib/index.js`

/** Without it the web page has no workspaces. */
function resolveThePicker() {
  registerHooks({
    resolve(specifier, context, next) {
      try {
        return next(specifier, context)
      } catch (error) {
        if (specifier !== PICKER) throw error
        return { url: PICKER_URL, format: 'module', shortCircuit: true }
      }
    },
  })
}

/** 0.1.5 reaches its packages through stubs in the home, whose manifests lack the browser halves. So its page is empty. */
function resolvePastTheStubs() {
  registerHooks({
    resolve(specifier, context, next) {
      const resolved = next(specifier, context)
      const [, index] = /\/profiles\/node_modules\/.*\/entry-(\d+)\.js$/.exec(resolved.url) ?? []
      if (!index) return resolved
      const { targets } = JSON.parse(fs.readFileSync(new URL('package.json', resolved.url), 'utf8')).dsh.moduleFallback
      return { ...resolved, url: Object.values(targets)[index] }
    },
  })
}

/** A worker cannot see inside the executable, so no old session would migrate. */
function runTheMigrationWorkerFromDisk() {
  threads.Worker = class extends threads.Worker {
    constructor(entry, options) {
      const isInside = String(entry).endsWith('dsh-session-persistence-jsonl/lib/worker.cjs')
      super(isInside ? copiedOut(fileURLToPath(entry)) : entry, options)
    }
  }
  syncBuiltinESMExports()
}

let copy
function copiedOut(worker) {
  if (copy) return copy
  const folder = fs.mkdtempSync(join(process.env.DSH_HOME, '..', 'worker-'))
  fs.mkdirSync(join(folder, 'lib'))
  fs.writeFileSync(join(folder, 'package.json'), fs.readFileSync(join(dirname(worker), '../package.json')))
  fs.writeFileSync((copy = join(folder, 'lib/worker.cjs')), fs.readFileSync(worker))
  return copy
}

/** Inside the executable of 0.1.5 a folder is listed as bare names, so no preset is found and no session can be made. */
function listFoldersWithTypes() {
  const { readdir } = fs.promises
  fs.promises.readdir = async (folder, options) => {
    const entries = await readdir(folder, options)
    if (!options?.withFileTypes || typeof entries[0] !== 'string') return entries
    return entries.map((name) => Object.assign(fs.statSync(join(folder, name)), { name }))
  }
  syncBuiltinESMExports()
}

if (threads.isMainThread && require('node:sea').isSea()) {
  resolveThePicker()
  resolvePastTheStubs()
  runTheMigrationWorkerFromDisk()
  // Once the executable has put its own file functions in place.
  setImmediate(listFoldersWithTypes)
}
