export * from './host-changes.ts'
export * from './operation.ts'
export * from './script.ts'
