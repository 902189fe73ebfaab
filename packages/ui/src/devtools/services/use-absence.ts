import type { ServiceRow } from '@dsh-debugger/protocol/runtime'
import { useRuntime } from '../runtime.ts'
import { isMissing } from './layout.ts'

/** The tone of a service that nobody provides: `muted` where only a stock profile's own parts wait for it. */
export function useAbsence(): (service: ServiceRow) => 'bad' | 'muted' | undefined {
  const findings = useRuntime().findings.data?.findings ?? []
  const stock = new Set(
    findings.filter(({ evidence }) => evidence.some(({ field }) => field === 'stock')).map(({ uid }) => uid),
  )
  return (service) => {
    if (!isMissing(service)) return undefined
    return service.consumers.every(({ uid }) => stock.has(uid)) ? 'muted' : 'bad'
  }
}
