import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The licence of each library that the build inlined. `inputs` are the paths that esbuild read. */
export function thirdPartyNotices(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []))
  const notices = [...folders].map((folder) => {
    const manifest: Record<string, string> = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))
    const text = file ? readFileSync(join(folder, file), 'utf8').trim() : ''
    return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${text}\n`
  })
  return notices.sort().join(`\n${'-'.repeat(80)}\n\n`)
}
