export { Profiler, type ProfilerOptions } from './profiler.ts'
export type { LeaseRequest } from './coordinator.ts'
export type { Keep } from './run.ts'
