export type { CliApp, GlobalFlags, LocalCall } from './app.ts'
export { runCli } from './run-cli.ts'
