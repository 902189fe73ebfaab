/** Runs inside a network namespace, where 10.9.8.7 is this process and yet is not loopback. */
import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { Home, MEDIAN_BUG } from '@dsh-debugger/testkit'
import { readFileSync } from 'node:fs'

const { file, source, report, plan } = MEDIAN_BUG
const home = new Home()
home.writeWorkspace({ [file]: source })
async function probe(...args) {
  const { stdout, stderr } = await home.cli([
    'probe',
    ...args.map((arg) => (typeof arg === 'string' ? arg : JSON.stringify(arg))),
  ])
  return JSON.parse(stdout || stderr)
}
try {
  await probe('describe', '--symptom', report.symptom, '--steps', report.steps)
  await probe('hypothesize', '--hypotheses', ...plan.hypotheses, '--probes', ...plan.probes)
  const { collector } = await probe(
    'authorize',
    '--allow-remote',
    '--advertise-host',
    '10.9.8.7',
    '--answer',
    'approve',
  )
  const { adminToken, eventsFile } = JSON.parse(readFileSync(collector.configFile, 'utf8'))
  await probe('instrument')
  const unchecked = await probe('reproduce', '--answer', 'reproduced')
  execFileSync(process.execPath, [file], { cwd: home.workspace })
  for (let waits = 0; waits < 200 && !readFileSync(eventsFile, 'utf8'); waits++) await sleep(50)
  const checked = await probe('reproduce', '--answer', 'reproduced')
  const admin = await fetch(`${collector.ingestUrls[0]}/health`, { headers: { authorization: `Bearer ${adminToken}` } })
  console.log(JSON.stringify([unchecked.error.message, checked.status, admin.status]))
} finally {
  await probe('cleanup', '--abort')
  home.remove()
}
