import type { CliApp } from '@dsh-debugger/cli'
import { EXAMPLES } from './examples.ts'
import { findHost, resolveHome } from './find-host.ts'

export const app: CliApp = {
  name: 'dsh-debugger',
  version: BUILT_VERSION,
  operations: JSON.parse(BUILT_CATALOG),
  examples: EXAMPLES,
  callLocal: async (name, input, call) => (await import('./local-app.ts')).callLocal(name, input, call),
  definition: async (name) => (await import('./catalog.ts')).catalog.find((operation) => operation.name === name),
  findHost,
  resolveHome,
}
