import type { Context } from '@deepseek-ai/cordis'
import {
  clientServices,
  placeViews,
  reportPageFaults,
  type ClientContext,
  type React,
} from '@dsh-debugger/host/browser'
import { createViews } from '@dsh-debugger/ui'

/** DSH's module loader, which has the page's React. */
declare function require(id: 'react'): React

export const name = 'dsh-debugger'

/** A browser half that throws, or waits for a service, replaces DSH's whole UI with an error page. So neither happens here. */
export function apply(ctx: Context): void {
  const report = (error: unknown): void => console.error('dsh-debugger could not add its views:', error)
  try {
    ctx.inject(clientServices, (ready) => {
      try {
        placeViews(ready as Context & ClientContext, require('react'), createViews)
      } catch (error) {
        report(error)
      }
    })
    reportPageFaults(ctx)
  } catch (error) {
    report(error)
  }
}
