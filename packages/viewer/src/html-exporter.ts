import type { PriceTable } from '@dsh-debugger/protocol/sessions'
import type { Run } from '@dsh-debugger/trajectory'
import { pageOf } from './page.ts'
import { store, type Snapshot } from './snapshot.ts'

interface HtmlExporter {
  format: string
  extension: string
  showsReports: true
  render(run: Run, options?: { prices?: PriceTable }): Promise<string>
}

/** Writes a run as one file that opens offline. `script` is the page's code, built for a browser. */
export function htmlExporter(script: URL): HtmlExporter {
  return {
    format: 'html',
    extension: 'html',
    showsReports: true,
    render: (run, { prices } = {}) => pageOf(script, { version: 1, prices, run: store(run) } satisfies Snapshot),
  }
}
