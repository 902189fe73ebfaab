import { resolve } from 'node:path'
import { importViolations, readWorkspace } from './import-graph.ts'
import { misplacedKnowledge } from './knowledge-homes.ts'

const packages = readWorkspace(resolve(import.meta.dirname, '..'))
const violations = [...importViolations(packages), ...misplacedKnowledge(packages)]
console.log(
  violations.length
    ? violations.join('\n')
    : `All ${packages.length} packages keep to the layers, and to what they may know of DSH.`,
)
process.exitCode = violations.length ? 1 : 0
