export { TotalsTable, type Tally } from './totals.ts'
export { TraceStore, type TraceQuery } from './trace-store.ts'
export type { OpenTrace } from './trace.ts'
