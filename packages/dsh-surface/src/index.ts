export { serveBrowser } from './browser-calls.ts'
