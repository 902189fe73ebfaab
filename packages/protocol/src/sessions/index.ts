export * from './operations.ts'
export * from './reports.ts'
export * from './row-summary.ts'
export * from './rows.ts'
