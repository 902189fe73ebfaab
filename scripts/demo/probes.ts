import { execFileSync } from 'node:child_process'
import { MEDIAN_BUG, succeeded, type Home } from '@dsh-debugger/testkit'

/** An investigation that has found its cause, and waits for the fix. No collector is left running. */
export async function stageInvestigation(home: Home): Promise<void> {
  const { file, source, report, plan, verdicts } = MEDIAN_BUG
  const probe = async (...args: string[]): Promise<string> =>
    succeeded(await home.cli(['probe', ...args], { TMPDIR: home.root }))
  const list = (items: object[]): string[] => items.map((item) => JSON.stringify(item))
  home.writeWorkspace({ [file]: source })
  await probe('describe', '--symptom', report.symptom, '--steps', report.steps)
  await probe('hypothesize', '--hypotheses', ...list(plan.hypotheses), '--probes', ...list(plan.probes))
  const { collector }: { collector: { configFile: string } } = JSON.parse(await probe('authorize'))
  try {
    await probe('instrument')
    execFileSync(process.execPath, [file], { cwd: home.workspace })
    await probe('reproduce', '--answer', 'reproduced')
    await probe('snapshot')
    await probe('classify', '--verdicts', ...list(verdicts))
    await probe('decide', '--outcome', 'evidence_sufficient')
  } finally {
    await probe('stop', '--config', collector.configFile)
  }
}
