import { serveAnalyses } from '@dsh-debugger/trajectory'
import { analyses } from './analyses.ts'

serveAnalyses(analyses)
