export { trackerOf } from './tracker.ts'
