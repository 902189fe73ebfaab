export { findDsh } from '@dsh-debugger/dsh-home'
export { findHost } from './mcp-config.ts'
