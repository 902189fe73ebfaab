import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Home, RELEASES, succeeded, WebHost, type Profile, type Release } from '@dsh-debugger/testkit'
import { interleave, type Figure } from './measure.ts'

const ROUNDS = 5
const LEAVES_ONCE_UP = `export const apply = (ctx) => void setImmediate(() => ctx.get('loader').await().then(() => process.exit(0)))`

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Until the web host answers a call. */
async function webBoot(home: Home): Promise<number> {
  const start = performance.now()
  const host = await WebHost.boot(home)
  const ms = performance.now() - start
  await host.stop()
  return ms
}

/** Until every row has started, with no task. */
function headlessBoot(home: Home): Promise<number> {
  const [plugin, patch] = [join(home.root, 'leaves.mjs'), join(home.root, 'leaves.patch.yml')]
  const noTask = ['headless-startup', 'headless-runner'].map((id) => ({ id, disabled: true }))
  writeFileSync(plugin, LEAVES_ONCE_UP)
  writeFileSync(patch, JSON.stringify([...noTask, { insert: [{ id: 'leaves', name: plugin }] }]))
  return timed(async () => succeeded(await home.dsh(['--profile', 'headless', '--patch', patch])))
}

async function measure(release: Release, profile: Profile): Promise<Figure> {
  const home = new Home(release)
  home.install(release, { isFresh: true })
  const boot = (): Promise<number> => (profile === 'web' ? webBoot(home) : headlessBoot(home))
  try {
    const ms = await interleave(ROUNDS, {
      boot,
      control: boot,
      doctor: () => timed(async () => succeeded(await home.cli(['doctor', '--profile', profile]))),
    })
    return {
      name: `doctor on a fresh ${profile} profile of ${release.version}, against its boot`,
      value: ms.doctor / ms.boot,
      atMost: 2,
      unit: '×',
      control: ms.control / ms.boot,
      detail: `${ms.doctor.toFixed(0)} ms against ${ms.boot.toFixed(0)} ms`,
    }
  } finally {
    home.remove()
  }
}

export async function doctor(): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const release of RELEASES) figures.push(await measure(release, 'web'), await measure(release, 'headless'))
  return figures
}
