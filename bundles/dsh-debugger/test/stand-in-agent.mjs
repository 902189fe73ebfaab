#!/usr/bin/env node
// Stands in for `codex` and `claude`. Codex replaces a server of the same name; Claude Code refuses to.
import { appendFileSync, existsSync, rmSync, writeFileSync } from 'node:fs'

const [, self, ...args] = process.argv
const saved = `${self}.server.json`
appendFileSync(`${self}.calls`, `${args.join(' ').split(' -- ')[0]}\n`)
if (args[1] === 'remove') rmSync(saved)
else if (self.endsWith('claude') && existsSync(saved)) {
  console.error('MCP server dsh-cordis-devtools already exists in user config')
  process.exitCode = 1
} else writeFileSync(saved, JSON.stringify(args.slice(args.indexOf('--') + 1)))
