export type { CliApp, GlobalFlags } from './app.ts'
export { runCli } from './run-cli.ts'
