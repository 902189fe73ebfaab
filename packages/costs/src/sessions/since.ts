import { DebuggerError } from '@dsh-debugger/protocol'

const UNITS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** A date with no time is its start on this machine's clock. */
export function parseSince(text: string, now = Date.now()): number {
  const [, count, unit = ''] = /^(\d+(?:\.\d+)?) ?([mhdw])$/i.exec(text.trim()) ?? []
  const date = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text.length === 10 ? `${text}T00:00` : text) : Number.NaN
  const since = count ? Math.max(0, now - Number(count) * (UNITS[unit.toLowerCase()] ?? 0)) : date
  if (!Number.isNaN(since)) return since
  throw new DebuggerError('invalid-arguments', 'since takes a span, as 30m, 12h, 7d or 2w, or a date, as 2026-12-01.')
}
