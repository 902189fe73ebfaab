export * from './operations.ts'
export { describeBreakpoint } from './present.ts'
export * from './shapes.ts'
