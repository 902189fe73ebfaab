export { resolveHome } from './home.ts'
export { isStreamDelta } from './stream-deltas.ts'
