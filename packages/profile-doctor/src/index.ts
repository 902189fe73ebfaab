export { findHost } from './mcp-config.ts'
export { bootTrial, type Boot, type BootOptions } from './trial/boot.ts'
export { findDsh } from './trial/find-dsh.ts'
export { TrialHome } from './trial/trial-home.ts'
