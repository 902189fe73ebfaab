import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Home } from '@dsh-debugger/testkit'

export const BROKEN_PROFILE = 'broken'

const FILES = {
  'package.json': JSON.stringify({ dsh: { profile: { bundles: ['@deepseek-ai/dsh-base'] } } }),
  'cordis.patch.yml': `- insert:
    - { id: reminders, name: ./reminders.mjs }
    - { id: calendar, name: ./calendar.mjs }
- { id: agent-lop, config: {} }
`,
  'reminders.mjs': `export const inject = ['calendar']\nexport function apply() {}\n`,
  'calendar.mjs': `export function apply(ctx, config) {\n  ctx.provide('calendar', { zone: config.zone })\n}\n`,
}

/** One plugin throws, another waits for it, and a patch has a typo. DSH 0.2 boots on without the two; earlier ones stop. */
export function addBrokenProfile(home: Home): void {
  const dir = join(home.dir, 'profiles', BROKEN_PROFILE)
  mkdirSync(dir, { recursive: true })
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(dir, name), text)
}
