export * from './operations.ts'
export * from './shapes.ts'
export { COST_COLUMNS, type CostColumn } from './sorting.ts'
export * from './wording.ts'
