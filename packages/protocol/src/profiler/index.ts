export * from './operations.ts'
export type * from './recorder.ts'
export type * from './service.ts'
export * from './shapes.ts'
