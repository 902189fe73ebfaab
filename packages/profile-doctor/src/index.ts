export { findHost } from './mcp-config.ts'
