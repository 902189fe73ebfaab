export { htmlExporter } from './html-exporter.ts'
