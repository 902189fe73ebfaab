export { serveMcp, type McpOptions, type McpServer } from './server.ts'
