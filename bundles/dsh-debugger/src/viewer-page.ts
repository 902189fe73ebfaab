import { VIEWER } from '@dsh-debugger/protocol'
import { showExportedRun, showViewer } from '@dsh-debugger/ui/viewer'
import { openSnapshot } from '@dsh-debugger/viewer/offline'

const snapshot = document.getElementById(VIEWER.snapshotId)?.textContent
if (snapshot) showExportedRun(openSnapshot(snapshot))
else showViewer()
