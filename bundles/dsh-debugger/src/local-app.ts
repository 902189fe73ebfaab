import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import type { LocalCall } from '@dsh-debugger/cli'
import * as operations from '@dsh-debugger/operations/plugin'
import type { Operation } from '@dsh-debugger/protocol'
import { doctorOperations } from '@dsh-debugger/protocol/doctor'
import { probeCommands, serveProbeTools, stageOperations } from '@dsh-debugger/protocol/probes'
import { listSessions } from '@dsh-debugger/protocol/sessions'
import { viewRuns } from '@dsh-debugger/protocol/viewer'
import { workflowOperations } from '@dsh-debugger/protocol/workflows'
import type { TrajectoryOptions } from '@dsh-debugger/trajectory/plugin'
import { readConfig } from './config.ts'
import { CLI } from './probes.ts'
import { runOperations } from './run-operations.ts'

interface Part {
  /** It is mounted only for a call to one of these. */
  serves: readonly Operation[]
  mount(ctx: Context, home: string): Promise<unknown>
}

async function mountAnalyses(ctx: Context, options: TrajectoryOptions): Promise<unknown> {
  const { profile } = ctx.debuggerCommandLine
  return ctx.plugin(await import('@dsh-debugger/trajectory/plugin'), { profile, standalone: true, ...options })
}

const PARTS: Part[] = [
  {
    // Apart from the rest, whose loading would take longer than a search of the index does.
    serves: [listSessions],
    mount: async (ctx, home) =>
      mountAnalyses(ctx, { home, analyses: [(await import('@dsh-debugger/session-index')).sessionListing] }),
  },
  {
    serves: [...runOperations.filter((operation) => operation !== listSessions), viewRuns],
    mount: async (ctx, home) => mountAnalyses(ctx, { home, ...(await import('./analyses.ts')) }),
  },
  {
    serves: [viewRuns],
    mount: async (ctx) =>
      ctx.plugin(await import('@dsh-debugger/viewer/plugin'), { script: new URL('./viewer-page.js', import.meta.url) }),
  },
  {
    serves: [...stageOperations, serveProbeTools],
    async mount(ctx, home) {
      const hasTerminal = process.stdin.isTTY && process.stderr.isTTY
      const ask = hasTerminal ? (await import('@dsh-debugger/probes/terminal')).askInTerminal : undefined
      await ctx.plugin(await import('@dsh-debugger/probes/plugin'), { home, cli: CLI, ask })
    },
  },
  { serves: probeCommands, mount: async (ctx) => ctx.plugin(await import('@dsh-debugger/probes/terminal')) },
  {
    serves: [serveProbeTools],
    mount: async (ctx) => ctx.plugin(await import('@dsh-debugger/mcp/stdio'), { version: BUILT_VERSION }),
  },
  { serves: workflowOperations, mount: async (ctx) => ctx.plugin(await import('@dsh-debugger/cli/workflows')) },
  {
    serves: doctorOperations,
    mount: async (ctx) =>
      ctx.plugin(await import('@dsh-debugger/profile-doctor/plugin'), {
        ownDir: join(import.meta.dirname, '..'),
        replay: async (run, options) => (await import('./replay-run.ts')).replayRun(run, options),
        checkConfig: (config: unknown) => readConfig(config).problems,
      }),
  },
]

/** The CLI's own process: a small Cordis app of the same plugins, which lasts for one call. */
export async function callLocal(name: string, input: unknown, call: LocalCall): Promise<unknown> {
  const { commandLine, signal, progress } = call
  const ctx = new Context()
  try {
    ctx.provide('debuggerCommandLine', commandLine)
    await ctx.plugin(operations, {})
    for (const { serves, mount } of PARTS) {
      if (serves.some((operation) => operation.name === name)) await mount(ctx, commandLine.home)
    }
    return await ctx.debuggerOperations.call(name, input, { kind: 'human' }, signal, progress)
  } finally {
    await ctx.fiber.dispose()
  }
}
