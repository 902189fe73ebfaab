import type { CostsReport, PackageCosts, Saving } from '@dsh-debugger/protocol/costs'

/** The least of each that is worth a word. Against these the figures of different kinds are weighed too. */
const WORTH = { share: 0.02, startMs: 300, cpuShare: 0.03, heapBytes: 10e6 }

type Scope = Pick<CostsReport, 'spend' | 'sample'>

function savingOf(row: PackageCosts, { spend, sample }: Scope): Saving {
  const { tokens, cost, tools, startMs, cpuMs, heapBytes } = row
  const whole = spend?.billed
  const byMoney = cost && whole?.cost ? cost / whole.cost : undefined
  const share = byMoney ?? (tokens && whole?.tokens ? tokens / whole.tokens : 0)
  const ifWorth = (figure: number | null, least: number): number | undefined =>
    figure !== null && figure >= least ? figure : undefined
  return {
    package: row.package,
    ...(share >= WORTH.share && {
      tokensPerRequest: ifWorth(row.tokensPerRequest, 50),
      tokens: tokens ?? undefined,
      share,
      cost: byMoney && (cost ?? undefined),
      idleTools: tools.offered && !tools.called ? tools.offered : undefined,
    }),
    startMs: ifWorth(startMs, WORTH.startMs),
    cpuShare: ifWorth(sample && (cpuMs ?? 0) / sample.ms, WORTH.cpuShare),
    heapBytes: ifWorth(heapBytes, WORTH.heapBytes),
  }
}

function weightOf({ share = 0, startMs = 0, cpuShare = 0, heapBytes = 0 }: Saving): number {
  return share / WORTH.share + startMs / WORTH.startMs + cpuShare / WORTH.cpuShare + heapBytes / WORTH.heapBytes
}

/** Of the plugin that is on and costs the most. */
export function bestSaving(rows: PackageCosts[], scope: Scope): Saving | null {
  const savings = rows
    .filter(({ kind, isOn }) => kind === 'plugin' && isOn !== false)
    .map((row) => savingOf(row, scope))
  return savings.filter(weightOf).sort((a, b) => weightOf(b) - weightOf(a))[0] ?? null
}
