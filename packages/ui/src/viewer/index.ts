export { showExportedRun, showViewer } from './show.tsx'
