import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { TrialHome } from './trial-home.ts'

/**
 * DSH starts to listen for unhandled rejections just before it makes its loader, and the module is loaded only then.
 * A wheel's executable ignores --import, and breaks if an ES module has taken `node:fs` before it has patched that.
 */
const preloader = (module: string): string => `
if (require('node:worker_threads').isMainThread) process.on('newListener', function onListener(event) {
  if (event === 'unhandledRejection' && require(${JSON.stringify(module)}).attach()) process.off('newListener', onListener)
})`

/** The `NODE_OPTIONS` with which a trial host calls the `attach` of a module before it boots, until that returns true. */
export async function preloading(trial: TrialHome, module: string): Promise<string> {
  const file = join(trial.root, 'preload.cjs')
  await writeFile(file, preloader(module))
  return `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(file)}`
}
