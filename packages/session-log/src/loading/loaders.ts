/** Which rules each release of DSH loads a log by. */
import { words } from './json.ts'

export interface Loader {
  /** The release, as its user knows it. */
  release: string
  /** The format that it writes. It migrates a log of an older one, by stricter rules than any host loads its own. */
  format: number
  /** The event types that it knows in a log of that format. */
  types: ReadonlySet<string>
  /** Whether `sourceEventSeqs` may hold ranges. */
  readsRanges: boolean
  /** Set if these rules were not run on this release: the one that they were run on. */
  takenFrom?: string
  /** Later than every release that was run, so it may write what is unknown here. */
  isNewer?: boolean
}

const OF_EVERY_FORMAT = words(`agent-preset/selected agent/inbox/spliced approval/asked approval/decided approval/policy
  assistant/message command/done command/run compaction/end compaction/prune compaction/start compaction/summary
  feedback/record goal/change hook/invoked hook/result llm/retry llm/retry-started permission/preset plan/mode
  request/context request/header sandbox/mode schedule/change session/end-seed session/title session/title-llm-request
  step/end step/start subagent/descriptor team/member team/message/delivered team/message/queued team/task todo/write
  tool-workflow/agent-end tool-workflow/agent-start tool-workflow/run-end tool-workflow/run-start tool/call tool/result
  turn/end turn/start user/message web/deepseek-search-llm-request`)
const CHUNKS = words('assistant/chunk text-chunks reasoning-chunks tool-call-chunks')
const CODE_DISPATCH = words('tool/code-dispatch tool/code-dispatch-start')
const LATE_IN_0 = words('model/selection session-log-deepseek/delivery-accepted subagent/model-selection-policy')
const SINCE_2 = words('assistant/attempt feedback/message-delete feedback/message-put')
const SINCE_3 = words(
  'deliverables/presented subagent/catalog system/message tool/ptc-dispatch tool/ptc-dispatch-start',
)
const LATE_IN_3 = words('image/offload workspace/changes')
const SINCE_4 = words('developer/message job/registered job/settled working-directory/change')

const typesOf = (...lists: string[][]): ReadonlySet<string> => new Set([OF_EVERY_FORMAT, ...lists].flat())
const FORMAT_0 = typesOf(CHUNKS, CODE_DISPATCH, LATE_IN_0)
const FORMAT_2 = typesOf(CODE_DISPATCH, LATE_IN_0, SINCE_2)
const FORMAT_3 = typesOf(LATE_IN_0, SINCE_2, SINCE_3, LATE_IN_3)
const FORMAT_4 = typesOf(LATE_IN_0, SINCE_2, SINCE_3, LATE_IN_3, SINCE_4)

const OLD_FORMATS = [FORMAT_0, FORMAT_0, FORMAT_2, FORMAT_3]

export const EVERY_TYPE: readonly string[] = [...FORMAT_0, ...FORMAT_4]

/** The types that a migration out of this format knows. */
export const typesOfFormat = (format: number): ReadonlySet<string> => OLD_FORMATS[format] ?? FORMAT_4

const RC_8: Loader = { release: '0.1.0-rc.8', format: 0, types: typesOf(CHUNKS, CODE_DISPATCH), readsRanges: false }
const V3: Loader = { release: '0.1.5-rc.1', format: 3, types: typesOf(LATE_IN_0, SINCE_2, SINCE_3), readsRanges: true }
export const NEWEST_LOADER: Loader = { release: '0.2.1-rc.2', format: 4, types: FORMAT_4, readsRanges: true }

/** Those that were run against the real release, oldest first. */
export const LOADERS: readonly Loader[] = [RC_8, V3, NEWEST_LOADER]

/** Each line of releases, by its first version, newest first. */
const LINES: [since: string, rules: Loader][] = [
  ['0.1.7', NEWEST_LOADER],
  ['0.1.6', { ...V3, types: FORMAT_3 }],
  ['0.1.5', V3],
  ['0.1.3', { ...V3, format: 2, types: FORMAT_2 }],
  ['0.1.2', { ...RC_8, types: FORMAT_0, readsRanges: true }],
]

const byNumbers = new Intl.Collator('en', { numeric: true }).compare
/** A release sorts after its own alphas and candidates. */
const sortable = (version: string): string => (version.includes('-') ? version : `${version}-z`)

/** The rules of a release, or the nearest that are known. Undefined for what is no version. */
export function loaderOf(release: string): Loader | undefined {
  const line = /^\d+\.\d+\.\d+/.exec(release)?.[0]
  if (!line) return undefined
  const rules = LINES.find(([since]) => byNumbers(line, since) >= 0)?.[1] ?? RC_8
  if (rules.release === release) return rules
  const isNewer = byNumbers(sortable(release), NEWEST_LOADER.release) > 0
  return { ...rules, release, takenFrom: rules.release, isNewer }
}

const OWN_AREAS = new Set([...FORMAT_4, 'subagent-name/'].map((type) => type.slice(0, type.indexOf('/') + 1)))

/** Whether a loader knows an event type in a log of this format. A newer one is trusted with DSH's own names. */
export function knowsType(loader: Loader, format: number, type: string): boolean {
  if (format < loader.format) return typesOfFormat(format).has(type)
  return loader.types.has(type) || (loader.isNewer === true && OWN_AREAS.has(type.slice(0, type.indexOf('/') + 1)))
}

/** What a migration calls a log's preset. */
export const presetAsLoaded = (loader: Loader, format: number, preset: string): string =>
  preset === 'code' && format < 3 && loader.format >= 3 ? 'ptc' : preset
