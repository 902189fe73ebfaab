import { trajectoryAnalyses } from './analyses.ts'
import { serveAnalyses } from './reading/serve.ts'

serveAnalyses(trajectoryAnalyses)
