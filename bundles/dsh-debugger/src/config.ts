import { homedir } from 'node:os'
import { delimiter, resolve } from 'node:path'
import type { InterventionOptions } from '@dsh-debugger/intervention/plugin'
import { DEFAULT_MCP_PORT, TOKEN_PATTERN, type Grants } from '@dsh-debugger/protocol'
import { RERUN_POLICIES } from '@dsh-debugger/protocol/intervention'
import * as v from 'valibot'
import { readLeniently, section, type LenientResult } from './lenient-config.ts'

// Each message finishes the sentence "expected …".
const flag = v.optional(v.boolean('true or false'), false)
const ignored = v.exactOptional(v.unknown())
const switchable = section({ enabled: flag })

function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const isInRange = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= min && Number(value) <= max
  return v.custom<number>(isInRange, `a whole number from ${min} to ${max}`)
}

const DAY_MS = 86_400_000

const PRICE = 'a number of 0 or more'
const price = v.exactOptional(v.pipe(v.number(PRICE), v.finite(PRICE), v.minValue(0, PRICE)))

const TOKEN = 'a string of printable ASCII with no space'

const isFolderList = (value: unknown): boolean => v.is(v.array(v.pipe(v.string(), v.nonEmpty())), value)

const AutoOpen = v.picklist(['off', 'turn', 'session'], 'off, turn or session')

const Config = section({
  maxDispatches: v.optional(wholeNumber(1, 100_000), 500),
  maxTraces: v.optional(wholeNumber(1, 10_000), 200),
  enableModelTools: flag,
  probes: switchable,
  traceRoots: v.exactOptional(v.custom<string[]>(isFolderList, 'a list of folders')),
  dshSessionsRoot: v.exactOptional(v.string('a folder, or an empty string')),
  breakpointTimeoutMs: v.optional(wholeNumber(1, DAY_MS), 600_000),
  rerunTimeoutMs: v.optional(wholeNumber(1, DAY_MS), 120_000),
  resumeTimeoutMs: v.optional(wholeNumber(1, DAY_MS), 60_000),
  rerunToolPolicy: v.optional(v.picklist(RERUN_POLICIES, 'record, ask or sandbox'), 'record'),
  maxWorkspaceCopyMb: v.optional(wholeNumber(1, 1_000_000), 1000),
  sidecar: v.optional(v.picklist(['file', 'memory'], 'file or memory'), 'file'),
  sidecarRoot: v.exactOptional(v.pipe(v.string('a folder'), v.nonEmpty('a folder'))),
  timeoutMs: v.optional(wholeNumber(1, DAY_MS), 120_000),
  deepTimeoutMs: v.optional(wholeNumber(1, DAY_MS), 900_000),
  llmProvider: v.exactOptional(v.string("a provider's name")),
  llmModel: v.exactOptional(v.string("a model's name")),
  autoCapture: v.exactOptional(v.boolean('true or false')),
  autoOpen: v.exactOptional(AutoOpen),
  // Keys of dsh-agentdebugx that mean nothing here. `doctor` says so.
  python: ignored,
  store: ignored,
  dashboardUrl: ignored,
  tokenPriceTable: section({
    inputPerMillion: price,
    cachedInputPerMillion: price,
    outputPerMillion: price,
    currency: v.exactOptional(v.string('a currency code')),
  }),
  dynamicPlugins: section({ enabled: flag, pageTimeoutMs: v.optional(wholeNumber(1, DAY_MS), 10_000) }),
  mcp: section({
    enabled: flag,
    port: v.optional(wholeNumber(0, 65_535), DEFAULT_MCP_PORT),
    token: v.exactOptional(v.pipe(v.string(TOKEN), v.regex(TOKEN_PATTERN, TOKEN))),
    tokenFile: v.exactOptional(v.string('an absolute path')),
    failOnStartupError: flag,
    sessions: switchable,
    // Its mere presence lists the profiler's status tool.
    experiments: v.optional(v.lazy(() => switchable)),
    interventions: switchable,
  }),
})
export type Config = v.InferOutput<typeof Config>

export function readConfig(raw: unknown): LenientResult<Config> {
  return readLeniently(Config, raw)
}

export function grantsOf({ mcp, probes, enableModelTools, dynamicPlugins }: Config): Grants {
  return {
    'dynamicPlugins.enabled': dynamicPlugins.enabled,
    'mcp.sessions.enabled': mcp.sessions.enabled,
    enableModelTools,
    'probes.enabled': probes.enabled,
    'mcp.experiments': mcp.experiments !== undefined,
    'mcp.experiments.enabled': mcp.experiments?.enabled,
    'mcp.interventions.enabled': mcp.interventions.enabled,
  }
}

const absolute = (path: string): string => resolve(path.replace(/^~(?=$|[\\/])/, homedir))

export function interventionsOf({ mcp: _secrets, ...config }: Config): Omit<InterventionOptions, 'home'> {
  return { ...config, sidecarRoot: config.sidecarRoot && absolute(config.sidecarRoot) }
}

/** Where a caller inside a host may read. Relative folders start where DSH was started. */
export function readableRootsOf(config: Config): { traceRoots: string[]; sessionsRoot?: string } {
  const listed = config.traceRoots ?? (process.env.AGENTDEBUGX_TRACE_ROOTS || '.').split(delimiter).filter(Boolean)
  return { traceRoots: listed.map(absolute), sessionsRoot: config.dshSessionsRoot && absolute(config.dshSessionsRoot) }
}

/** The config counts before the environment. */
export function captureOf(config: Config): Required<Pick<Config, 'autoCapture' | 'autoOpen' | 'timeoutMs'>> {
  const { AGENTDEBUGX_AUTO_CAPTURE: capture, AGENTDEBUGX_AUTO_OPEN: open } = process.env
  const { autoCapture = capture === 'true', autoOpen = v.is(AutoOpen, open) ? open : 'off', timeoutMs } = config
  return { autoCapture, autoOpen, timeoutMs }
}
