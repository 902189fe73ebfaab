import { pluginRow } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { flatFinding, json } from '../support.ts'

test("the CLI names each silent fault with its row and package, and blames none of DSH's own", async ({ stack }) => {
  const reported = json(await stack.home.cli(['findings'])).findings.map(flatFinding)
  const of = (row: string) => reported.filter((finding) => finding.row === row && finding.severity !== 'info')
  expect(of('weather-report')).toMatchObject([
    { kind: 'waiting-for-service', severity: 'error', service: 'systemPromt', nearestService: 'systemPrompt' },
  ])
  expect(of('team-notes')).toMatchObject([
    {
      kind: 'plugin-failed',
      plugin: 'notes-index',
      package: pluginRow('team-notes').name,
      errorMessage: 'The notes folder is not configured',
    },
  ])
  expect(of('step-logger')).toMatchObject([{ kind: 'duplicate-listener', event: 'agent/pre-step', count: 2 }])
  const others = reported.filter(({ row }) => !['weather-report', 'team-notes', 'step-logger'].includes(row))
  // Other tests leave the profiler's findings on this host.
  const isOfStock = ({ package: name }) => name?.startsWith('@deepseek-ai/')
  expect(others.filter((finding) => isOfStock(finding) && finding.severity !== 'info')).toEqual([])
})
