export { describeOperation } from './describe.ts'
export { OperationRegistry } from './registry.ts'
