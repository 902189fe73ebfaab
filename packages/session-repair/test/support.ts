import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { locateLog } from '@dsh-debugger/session-log'
import { dshPath, REPO_ROOT } from '@dsh-debugger/testkit'
import { sessionCheck } from '../src/check.ts'
import { sessionRepair } from '../src/repair.ts'

function contextOf(home, overrides) {
  const where = { home: home.dir, sessionsRoot: join(home.dir, 'sessions'), confined: false }
  const { signal } = new AbortController()
  return {
    ...where,
    signal,
    progress() {},
    locate: (run) => locateLog(run, where),
    isLive: async () => false,
    ...overrides,
  }
}

/** As inside the home's own host, which saves looking for its presets at each call. */
export const inHost = (home) => ({ confined: true, host: { version: home.release.version, presets: ['standard'] } })

const dshOf = (home, overrides) => (overrides?.confined ? undefined : dshPath(home.release))
export const check = (home, run, input, overrides) =>
  sessionCheck.run({ run, limit: 1000, dsh: dshOf(home, overrides), ...input }, contextOf(home, overrides))
export const repair = (home, run, input, overrides) =>
  sessionRepair.run(
    { run, force: true, dropNewer: true, dsh: dshOf(home, overrides), ...input },
    contextOf(home, overrides),
  )

const beside = (require, name) => createRequire(realpathSync(require.resolve(`@deepseek-ai/${name}/package.json`)))
const fromBase = beside(beside(createRequire(join(REPO_ROOT, 'package.json')), 'dsh'), 'dsh-base')
const fromReader = beside(fromBase, 'dsh-session-persistence-jsonl')

/** The reader of 0.1.0-rc.8, with no host around it. Rejects where DSH refuses the log. */
export async function loadWithDsh(home, id, compression = 'zstd') {
  const { Context } = fromReader('@deepseek-ai/cordis')
  const sessions = fromReader('@deepseek-ai/dsh-session')
  const ctx = new Context()
  try {
    await ctx.plugin(sessions.default)
    await ctx.plugin(fromBase('@deepseek-ai/dsh-session-persistence-jsonl').default, {
      root: join(home.dir, 'sessions'),
      compression,
    })
    await ctx.sessionPersistence.list()
    const { events, meta } = await ctx.sessionPersistence.inspect(id)
    return { meta, events, messages: sessions.Session.create(id, events).deriveMessages() }
  } finally {
    await ctx.fiber.dispose()
  }
}
