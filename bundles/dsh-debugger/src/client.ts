import { clientServices, placeViews, type ClientContext, type React } from '@dsh-debugger/host/browser'
import { createViews } from '@dsh-debugger/ui'

/** DSH's module loader, which has the page's React. */
declare function require(id: 'react'): React

export const name = 'dsh-debugger'

/** A browser half that throws, or waits for a service, replaces DSH's whole UI with an error page. So neither happens here. */
export function apply(ctx: { inject(services: string[], use: (ctx: ClientContext) => void): unknown }): void {
  const report = (error: unknown): void => console.error('dsh-debugger could not add its views:', error)
  try {
    ctx.inject(clientServices, (ready) => {
      try {
        placeViews(ready, require('react'), createViews)
      } catch (error) {
        report(error)
      }
    })
  } catch (error) {
    report(error)
  }
}
