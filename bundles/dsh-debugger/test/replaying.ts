import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ReplayReport } from '@dsh-debugger/protocol/replay'
import { bash, pluginRow, read } from '@dsh-debugger/testkit'
import * as v from 'valibot'
import { expect } from 'vitest'

export function patchWith(home, ...ids: string[]) {
  const file = join(home.root, `${ids.join('+')}.yml`)
  writeFileSync(file, JSON.stringify([{ insert: ids.map((id) => pluginRow(id)) }]))
  return ['--patch', file]
}

/** A patch that adds a plugin whose whole work is this one statement. */
export function patchOf(home, name: string, service: string, statement: string) {
  const source = `export const name = '${name}', inject = ['${service}'], apply = (ctx) => { ${statement} }`
  writeFileSync(join(home.root, `${name}.mjs`), source)
  writeFileSync(join(home.root, `${name}.yml`), JSON.stringify([{ insert: [{ id: name, name: `./${name}.mjs` }] }]))
  return ['--patch', join(home.root, `${name}.yml`)]
}

export async function replay(home, ...args: string[]) {
  const { code, stdout, stderr } = await home.cli(['replay', ...args], { DEEPSEEK_API_KEY: undefined })
  const report = v.parse(ReplayReport, JSON.parse(stdout || stderr), { message: stderr })
  expect([code, report.modelRequests]).toEqual([report.matched ? 0 : 2, 0])
  return report
}

export const TIDY_UP = [
  {
    prompt: 'Tidy up.',
    replies: [
      { calls: [read('README.md')] },
      { calls: [bash('ls')] },
      { calls: [bash('rm -f nothing')] },
      { text: 'Tidy.' },
    ],
  },
]
