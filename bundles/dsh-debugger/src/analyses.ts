import { sessionListing } from '@dsh-debugger/session-index'
import { exportAnalysis, exporters } from '@dsh-debugger/trace-formats'
import { trajectoryAnalyses, type Analysis } from '@dsh-debugger/trajectory'
import { htmlExporter } from '@dsh-debugger/viewer'

const html = htmlExporter(new URL('./viewer-page.js', import.meta.url))

/** The handlers that read runs: in the CLI's own thread, or in a host's worker. */
export const analyses: Analysis[] = [...trajectoryAnalyses, sessionListing, exportAnalysis([...exporters, html])]
