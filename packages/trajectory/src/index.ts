export { perfOf } from './perf.ts'
export { readRun, rowsOf, type Run } from './run.ts'
