import { readFileSync, writeFileSync } from 'node:fs'
import { zstdCompressSync } from 'node:zlib'
import { dshPath, RELEASE } from '@dsh-debugger/testkit'
import { againstFloor, longLog } from './long-logs.ts'
import { measureCommand, median, type Bench, type Figure } from './measure.ts'

const DSH = ['--dsh', dshPath(RELEASE)]

/** A sound log, and then 3 GiB of lines that pack into next to nothing. */
function refusal(): Figure[] {
  const path = longLog(10).replace(/[^/\\]*$/, 'packed-$&')
  const frame = zstdCompressSync(`${'x'.repeat((1 << 20) - 1)}\n`.repeat(64))
  writeFileSync(path, Buffer.concat([readFileSync(longLog(10)), ...Array.from({ length: 48 }, () => frame)]))
  const rounds = [1, 2, 3].map(() => measureCommand(['check', path, ...DSH]))
  if (!rounds.every(({ stdout, stderr }) => (stdout + stderr).includes('limit')))
    throw new Error('check did not refuse the log.')
  const [name, detail] = [
    'Refusing a small log that decodes past the limit',
    `${readFileSync(path).length >> 10} KB of log`,
  ]
  return [
    { name, value: median(rounds.map(({ ms }) => ms)), atMost: 2000, unit: 'ms', detail },
    { name: 'The same: peak memory', value: median(rounds.map(({ mb }) => mb)), atMost: 300, unit: 'MB', detail },
  ]
}

export const check: Bench = async () => [
  await againstFloor('check on 10,000 steps', ['check', longLog(10_000), ...DSH], 2),
  ...refusal(),
]
