import { providing } from '@dsh-debugger/cordis-internals'
import { about, findRow, labelOf, readText, stopsBoot, type Composition, type Row } from '@dsh-debugger/dsh-home'
import { isOfChild, type Problem, type Wait } from '@dsh-debugger/protocol/doctor'
import { aboutRef } from './failures.ts'

const MAX_NAMED = 6

/** A row that never ran shows what it would provide only in its code. */
export function providerFinder({ rows }: Composition): (service: string) => Row | undefined {
  const found = new Map<string, Row | undefined>()
  return (service) => {
    const pattern = providing(service)
    if (!found.has(service))
      found.set(
        service,
        rows.findLast(({ module }) => module && pattern.test(readText(module))),
      )
    return found.get(service)
  }
}

function listOf(names: string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : ''
  return names.slice(0, MAX_NAMED).join(', ') + more
}

/** Gives one problem for each first link of a chain. A link that already has a problem gets its waiters added to that. */
export function withWaits(composition: Composition, waits: Wait[], problems: Problem[]): Problem[] {
  const providerOf = providerFinder(composition)
  const traced = waits.map((wait) => {
    const provider = providerOf(wait.service)
    const first = provider ? about(provider) : aboutRef(composition, wait.link ?? wait.row)
    return { wait, provider, first: wait.link && wait.isDirect ? aboutRef(composition, wait.link) : first }
  })
  const all = problems.map((problem) => ({ ...problem }))
  for (const chain of Map.groupBy(
    traced,
    ({ first, wait }) => `${first.plugin} ${first.row} ${wait.service}`,
  ).values()) {
    const nearest = chain.find(({ wait }) => wait.isDirect) ?? chain[0]
    if (!nearest) continue
    const { wait, provider, first } = nearest
    const waiters = chain.map((link) => aboutRef(composition, link.wait.row)).filter(({ row }) => row !== first.row)
    const names = [...new Set(waiters.map(({ plugin }) => String(plugin)))]
    const held = names.length ? ` That holds up ${listOf(names)}.` : ''
    const known = problems.findIndex(({ plugin, row }) => plugin === first.plugin && row === first.row)
    const cause = provider || wait.link ? all[known] : undefined
    const rows = chain.filter((link) => !isOfChild(link.wait)).map((link) => link.wait.row.id)
    const stops = rows.length > 0 && stopsBoot(composition, rows)
    if (cause && names.length)
      Object.assign(cause, { message: cause.message + held, stopsBoot: cause.stopsBoot || stops })
    else if (provider && !wait.link && provider !== findRow(composition, wait.row)) {
      const { file, line } = provider.disabledAt ?? provider
      const [state, fix] = provider.disabled
        ? ['is disabled', 'Enable it, or disable the plugins that need it too.']
        : ['started without providing it', 'See why it does not provide it; check its config.']
      const message = `${labelOf(provider)}, which should provide the service "${wait.service}", ${state}.${held}`
      all.push({ kind: 'service-missing', ...about(provider), file, line, message, fix, stopsBoot: stops })
    } else
      all.push({ kind: 'service-missing', ...first, message: wait.message + held, fix: wait.fix, stopsBoot: stops })
  }
  return all
}
