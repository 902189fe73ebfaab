import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsup'

type Exports = Record<string, string | { '@dsh-debugger/source': string; default: string }>

// Shared by every library: each export in the package's manifest is one entry.
const manifest: { exports: Exports } = JSON.parse(readFileSync('package.json', 'utf8'))
const entries = Object.values(manifest.exports)
  .filter((target) => typeof target !== 'string')
  .map((target) => [target.default.slice('./dist/'.length, -'.js'.length), target['@dsh-debugger/source']])

export default defineConfig({
  entry: Object.fromEntries(entries),
  format: 'esm',
  target: 'es2024',
  clean: true,
  silent: true,
  removeNodeProtocol: false,
})
