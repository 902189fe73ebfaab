import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { BUNDLE_DIR, CLI_BIN } from '@dsh-debugger/testkit'
import { interleave, timeProcess, type Figure } from './measure.ts'

export async function startup(): Promise<Figure[]> {
  const empty = (): number => timeProcess(['-e', ''])
  const ms = await interleave(41, { empty, control: empty, help: () => timeProcess([CLI_BIN, '--help']) })
  const client = readFileSync(join(BUNDLE_DIR, 'dist/client.js'))
  return [
    {
      name: '--help, against an empty Node process',
      value: ms.help / ms.empty,
      atMost: 2,
      unit: '×',
      control: ms.control / ms.empty,
      detail: `${ms.help.toFixed(1)} ms against ${ms.empty.toFixed(1)} ms`,
    },
    {
      name: 'Browser bundle, gzipped',
      value: gzipSync(client).length / 1000,
      atMost: 120,
      unit: 'KB',
      detail: `${Math.round(client.length / 1000)} KB before`,
    },
  ]
}
