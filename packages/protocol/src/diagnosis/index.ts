export * from './operations.ts'
export { describeEstimate, describeWaste, VERDICT_TONES } from './present.ts'
export * from './shapes.ts'
