/** DeepSeek's list prices, from https://api-docs.deepseek.com/quick_start/pricing, in USD for a million tokens. */
import type { PriceTable } from '@dsh-debugger/protocol/sessions'

/** When that page was last seen to have the prices below. */
export const PRICES_AS_OF = '2026-11-15'

export interface Rates {
  cached?: number
  uncached?: number
  output?: number
}

/** A request, as far as its price depends on it. */
export interface Route {
  provider?: string
  model?: string
  at: number
}

export type Pricing = (route: Route) => Rates

const FLAT_FROM = Date.parse('2026-04-26T12:15Z')
const PEAKS_FROM = Date.parse('2026-08-16T16:00Z')
const WEEKDAYS_ONLY_FROM = Date.parse('2026-08-22T16:00Z')

/** Off-peak, the latest first. */
type History = [from: number, rates: Required<Rates>][]

const FLASH: History = [
  [Date.parse('2026-09-10T04:00Z'), { cached: 0.003, uncached: 0.15, output: 0.6 }],
  [PEAKS_FROM, { cached: 0.007, uncached: 0.22, output: 0.66 }],
  [FLAT_FROM, { cached: 0.0028, uncached: 0.14, output: 0.28 }],
]
const PRO: History = [
  [PEAKS_FROM, { cached: 0.022, uncached: 0.66, output: 1.98 }],
  [FLAT_FROM, { cached: 0.003625, uncached: 0.435, output: 0.87 }],
]
const MODELS = new Map([
  ['deepseek-flash', FLASH],
  ['deepseek-v4-flash', FLASH],
  ['deepseek-v4-flash-vision-exp', FLASH],
  ['deepseek-v4-pro', PRO],
])

/** Another provider has its own prices for the same models. */
const DEEPSEEK_ITSELF = new Set(['deepseek', 'deepseek-official', 'deepseek-account'])

const [HOUR, DAY] = [3_600_000, 86_400_000]
const PEAK_HOURS_UTC = new Set([1, 2, 3, 6, 7, 8, 9])
/** China's public holidays that fall on a weekday, as days since 1970. */
const HOLIDAYS = new Set(
  ['2026-09-25', '2026-10-01', '2026-10-02', '2026-10-05', '2026-10-06', '2026-10-07', '2027-01-01'].map(
    (date) => Date.parse(date) / DAY,
  ),
)

function isPeak(at: number): boolean {
  if (at < PEAKS_FROM || !PEAK_HOURS_UTC.has(Math.floor(at / HOUR) % 24)) return false
  return at < WEEKDAYS_ONLY_FROM || (new Date(at).getUTCDay() % 6 !== 0 && !HOLIDAYS.has(Math.floor(at / DAY)))
}

export const deepSeekPricing: Pricing = ({ provider = '', model = '', at }) => {
  const rates = DEEPSEEK_ITSELF.has(provider) ? MODELS.get(model)?.find(([from]) => at >= from)?.[1] : undefined
  if (!rates || !isPeak(at)) return rates ?? {}
  return { cached: 2 * rates.cached, uncached: 2 * rates.uncached, output: 2 * rates.output }
}

export const hasOwnPrices = ({ inputPerMillion, cachedInputPerMillion, outputPerMillion }: PriceTable): boolean =>
  (inputPerMillion ?? cachedInputPerMillion ?? outputPerMillion) !== undefined

/** The user's own prices stand for every model. */
export function pricingOf(table: PriceTable = {}): Pricing {
  const { inputPerMillion: uncached, cachedInputPerMillion: cached = uncached, outputPerMillion: output } = table
  return hasOwnPrices(table) ? () => ({ cached, uncached, output }) : deepSeekPricing
}
