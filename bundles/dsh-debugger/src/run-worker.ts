import { serveAnalyses } from '@dsh-debugger/trajectory'
import { analyses, otherFormats } from './analyses.ts'

serveAnalyses(analyses, otherFormats)
