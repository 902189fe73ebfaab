export { resolveHome } from './home.ts'
