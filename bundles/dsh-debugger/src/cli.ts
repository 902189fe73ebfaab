import { runCli, type CliApp } from '@dsh-debugger/cli'

const app: CliApp = {
  name: 'dsh-debugger',
  version: BUILT_VERSION,
  operations: BUILT_CATALOG,
  callLocal: async (name, input, { home }) => (await import('./local-app.ts')).callLocal(name, input, home),
  present: async (name, result) =>
    (await import('./catalog.ts')).catalog.find((op) => op.name === name)?.present?.(result),
  resolveHome: async ({ home }) => (await import('@dsh-debugger/host')).resolveHome(home),
}

process.exitCode = await runCli(app, process.argv.slice(2))
