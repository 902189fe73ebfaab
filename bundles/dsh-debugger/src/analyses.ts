import { costAnalyses } from '@dsh-debugger/costs'
import { diagnosisAnalyses, loadDiagnoser } from '@dsh-debugger/diagnosis'
import { replayAnalysis } from '@dsh-debugger/replay'
import { sessionListing } from '@dsh-debugger/session-index'
import { repairAnalyses } from '@dsh-debugger/session-repair'
import { exportAnalysis, exporters, importedFormats, runListing } from '@dsh-debugger/trace-formats'
import { trajectoryAnalyses, type Analysis } from '@dsh-debugger/trajectory'
import { htmlExporter } from '@dsh-debugger/viewer'
import { BOOT_PROBE, DRIVER } from './driver-path.ts'

const html = htmlExporter(new URL('./viewer-page.js', import.meta.url))

export { otherFormats } from '@dsh-debugger/trace-formats'

/** The handlers that read runs: in the CLI's own thread, or in a host's worker. */
export const analyses: Analysis[] = [
  ...trajectoryAnalyses,
  sessionListing,
  ...costAnalyses(BOOT_PROBE),
  ...repairAnalyses,
  runListing,
  exportAnalysis([...exporters, html], loadDiagnoser),
  replayAnalysis(DRIVER),
  ...diagnosisAnalyses(importedFormats),
]
