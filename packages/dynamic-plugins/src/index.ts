export { packageFiles } from './export/package-files.ts'
