export * from './operations.ts'
export type * from './service.ts'
export * from './shapes.ts'
export * from './tools.ts'
