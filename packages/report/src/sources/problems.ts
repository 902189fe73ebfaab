import type { Problem } from '@dsh-debugger/protocol/doctor'
import type { Entry } from '../entry.ts'

/** These are worded from manifests, code and names alone. */
const QUOTES_NOTHING = new Set([
  'plugin-skipped',
  'version-mismatch',
  'export-missing',
  'host-package-copy',
  'service-missing',
  'plugin-hangs',
  'plugin-exits',
  'browser-half-broken',
  'browser-service-missing',
  'browser-half-hangs',
])

/** Any other message may quote config, so it gives only what follows its first colon, as an error's text. */
const SUMMARIES: Record<string, string> = {
  'plugin-failed': 'It threw as it started.',
  'import-failed': 'It cannot be imported.',
  'plugin-crashes': 'It ends the process with an uncaught error during the boot.',
  'config-refused': 'Its config is refused.',
  'name-conflict': 'It registers a name that another plugin has.',
  'module-missing': 'The module that its row names is missing.',
  'bundle-broken': 'It is listed as a bundle, and is not installed as one or lacks its patch file.',
  'patch-invalid': 'Its patch file is not a valid list of rows.',
  'duplicate-row': 'The id of its row is inserted twice.',
  'preset-broken': 'New Session fails at its row in an agent preset.',
}
const WARNINGS = new Set(['version-mismatch', 'config-ignored', 'patch-misaimed'])
const OF_HALF = /^(The browser half of .*?): (.*?)\.(?: DSH's page does not load\..*)?$/s
const OF_CHILD = 'has a child plugin that threw'

function wordingOf({ kind, message }: Problem): Pick<Entry, 'summary' | 'error'> {
  if (QUOTES_NOTHING.has(kind)) return { summary: message }
  const [, deed, thrown] = OF_HALF.exec(message) ?? []
  if (deed) return { summary: `${deed}.`, error: { message: thrown } }
  const summary = message.includes(OF_CHILD)
    ? 'A child plugin of it threw as it started.'
    : (SUMMARIES[kind] ?? `dsh-debugger doctor found the problem ${kind}.`)
  const [, quoted] = /(?:: | has an (?=invalid config))(.*?)\.?(?: That holds up .*)?$/s.exec(message) ?? []
  return { summary, error: quoted ? { message: quoted } : undefined }
}

export function entriesOfProblem(problem: Problem): Entry[] {
  const { kind, plugin, row = null, file, line, stopsBoot } = problem
  if (plugin === null || kind === 'host-crashed') return []
  const { summary, error } = wordingOf(problem)
  const severity = WARNINGS.has(kind) || (kind === 'service-missing' && !stopsBoot) ? 'warning' : 'error'
  const ending = stopsBoot ? ' DSH does not boot.' : ''
  return [{ kind, severity, plugin, row, package: null, file, line, summary: summary + ending, error }]
}
