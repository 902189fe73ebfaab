import { LEFT_OUT } from './vetting/error-text.ts'
import type { Vetted } from './vetting/index.ts'

export interface Versioned {
  name: string
  version?: string
}

/** Everything in it has been vetted. */
export interface Section extends Versioned {
  tracker: string | null
  isBareFile: boolean
  findings: Vetted[]
  /** Findings past the limit. */
  more: number
}

export interface Environment {
  dsh?: string
  node?: string
  system: string
  packages: Versioned[]
  bareFiles: number
}

const HEADLINES: Record<string, string> = {
  'waiting-for-service': 'waits for a service that never comes',
  'service-missing': 'waits for a service that never comes',
  'plugin-failed': 'throws as it starts',
  'import-failed': 'cannot be imported',
  'export-missing': 'imports what DSH does not export',
  'plugin-skipped': 'is left out of the boot',
  'version-mismatch': 'asks for other versions',
  'plugin-hangs': 'never finishes starting',
  'listener-leaked': 'leaks a listener',
  'duplicate-listener': 'adds a listener twice',
  'listener-never-runs': 'has a listener that never runs',
  'listener-throws': 'throws in a listener',
  'listener-returns-nothing': 'returns nothing from a listener',
  'listener-hangs': 'hangs a turn',
  'event-never-sent': 'listens for an event that is never sent',
  'turn-broken': 'ends a turn with an error',
  'tool-throws': 'throws in a tool',
  'tool-output-invalid': 'returns a result that breaks its schema',
  'call-denied': 'denies a call',
  'call-rewritten': 'changes a call',
  'error-swallowed': 'swallows a bug',
  'event-loop-stall': 'stalls the event loop',
  'host-crashed': 'crashes the host',
  'plugin-crashes': 'crashes the host',
  'browser-half-broken': 'has a browser half that cannot be loaded',
  'browser-half-throws': 'throws in the page',
  'browser-half-hangs': 'never finishes starting in the page',
  'browser-module-missing': 'requires a module that the page lacks',
  'browser-service-missing': 'waits for a service that the page lacks',
  'preset-broken': 'breaks an agent preset',
  'config-refused': 'refuses its config',
  'name-conflict': 'takes a name that is in use',
  'module-missing': 'lacks its module',
  'host-package-copy': 'brings a second copy of a DSH package',
}

/** What could start markup, a link, a mention or a reference to an issue. */
const ACTIVE = /[\\`*_~<>[\]&|#@$]|:\/\/|www\.|^[-+=]|^\d+[.)]$/

function ticksAround(text: string, fewest: number): string {
  return '`'.repeat(Math.max(fewest, ...(text.match(/`+/g) ?? []).map(({ length }) => length + 1)))
}

function code(text: string): string {
  const [ticks, gap] = [ticksAround(text, 1), text.includes('`') ? ' ' : '']
  return ticks + gap + text + gap + ticks
}

function fenced(lines: string[]): string {
  const ticks = ticksAround(lines.join('\n'), 3)
  return [`${ticks}text`, ...lines, ticks].join('\n')
}

/** One line that stays text. Backslashes would do too, but a terminal shows them. */
const prose = (text: string): string => text.replace(/\S+/g, (word) => (ACTIVE.test(word) ? code(word) : word))

const withVersion = ({ name, version }: Versioned): string => (version ? `${name} ${version}` : name)
const headlineOf = ({ kind }: Vetted): string => HEADLINES[kind] ?? `has the problem ${kind}`
const listOf = (items: unknown[]): string => items.flatMap((item) => (item ? `- ${item}` : [])).join('\n')

function findingText(finding: Vetted): string[] {
  const { kind, severity, summary, place, count, at, error, stack } = finding
  const times = count === 1 ? 'once' : `${count} times`
  const trace = [...(error ? [error] : []), ...stack.map((frame) => `    ${frame}`)]
  return [
    `## It ${prose(headlineOf(finding))}`,
    prose(summary),
    listOf([
      `Kind: ${code(kind)} (${severity})`,
      `Place: ${place ? code(place) : 'not known'}`,
      count && at && `Seen: ${times}, last on ${new Date(at).toISOString().slice(0, 10)}`,
    ]),
    trace.length ? fenced(trace) : '',
  ]
}

function environmentText({ dsh = 'not known', node = 'not known', system, packages, bareFiles }: Environment): string {
  const plugins = [
    ...packages.map((one) => code(withVersion(one))),
    ...(bareFiles ? [`${bareFiles} local ${bareFiles === 1 ? 'file' : 'files'}`] : []),
  ]
  const facts = [`DSH: ${prose(dsh)}`, `Node: ${prose(node)}`, `System: ${prose(system)}`, 'Plugins:']
  return [listOf(facts), ...plugins.map((plugin) => `  - ${plugin}`)].join('\n')
}

function trackerText({ tracker, isBareFile }: Section): string {
  if (tracker) return `Tracker: <${tracker}>`
  return `Tracker: none. ${isBareFile ? 'This plugin is a local file.' : 'Its package.json has no web address in bugs, repository or homepage.'}`
}

/** Whole in itself, so that it can be pasted alone. */
export function sectionText(section: Section, environment: Environment): string {
  const { findings, more } = section
  const what = findings.slice(0, 1).map(headlineOf).join('')
  const host = environment.dsh ? ` on DSH ${environment.dsh}` : ''
  const blocks = [
    `# ${prose(`${withVersion(section)} ${what}${host}`)}`,
    trackerText(section),
    ...findings.flatMap(findingText),
    more ? `${more} more findings are left out.` : '',
    '## Versions',
    environmentText(environment),
    `Made by dsh-debugger. "${LEFT_OUT}" stands for text that was left out because it may be the user's.`,
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

export function nothingText(plugin: string | undefined, unchecked: string[]): string {
  const what = plugin ? `No finding names ${plugin}.` : 'No added plugin has an error or a warning.'
  return `Nothing to report. ${prose(what)}\n\nNot looked at:\n\n${listOf(unchecked.map(prose))}\n`
}
