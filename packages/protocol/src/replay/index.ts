export * from './operation.ts'
export * from './script.ts'
