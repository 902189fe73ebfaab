import { resolve } from 'node:path'
import { importViolations, readWorkspace } from './import-graph.ts'

const packages = readWorkspace(resolve(import.meta.dirname, '..'))
const violations = importViolations(packages)
console.log(
  violations.length ? violations.join('\n') : `The imports of ${packages.length} packages keep to the layers.`,
)
process.exitCode = violations.length ? 1 : 0
