import { runCli } from '@dsh-debugger/cli'
import { app } from './cli-app.ts'

process.exitCode = await runCli(app, process.argv.slice(2))
