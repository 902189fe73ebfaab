import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLI_BIN, Home, logName, recording, RELEASE } from '@dsh-debugger/testkit'
import { interleave, timeProcess, type Figure } from './measure.ts'

const SESSIONS = 1000

export async function sessionSearch(): Promise<Figure[]> {
  const home = new Home()
  try {
    const log = readFileSync(recording('fix-the-cart', RELEASE.format))
    for (let at = 0; at < SESSIONS; at++) {
      const folder = join(home.dir, 'sessions', `--project-${at % 20}--`, `session-${at}`)
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, logName(RELEASE.format)), log)
    }
    const again = (): number => timeProcess([CLI_BIN, 'sessions', 'cart quantity', '--home', home.dir])
    const first = (): number => {
      rmSync(join(home.dir, 'dsh-debugger'), { recursive: true, force: true })
      return again()
    }
    const ms = await interleave(3, { first, again })
    return [
      {
        name: 'Searching 1,000 unchanged sessions again, against the first time',
        value: ms.again / ms.first,
        atMost: 0.05,
        unit: '×',
        detail: `${ms.again.toFixed(0)} ms against ${ms.first.toFixed(0)} ms`,
      },
    ]
  } finally {
    home.remove()
  }
}
