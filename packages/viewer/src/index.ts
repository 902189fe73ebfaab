export { htmlExporter } from './html-exporter.ts'
export { openBrowser } from './open-browser.ts'
