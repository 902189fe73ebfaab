export { isBuiltIn } from './built-in.ts'
export { resolveHome } from './home.ts'
export { isStreamDelta } from './stream-deltas.ts'
export { currentLaunch } from './launch.ts'
