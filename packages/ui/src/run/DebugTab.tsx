import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { useCall, useIsOffline, useText } from '../environment.ts'
import { Banner, Boundary, Empty, Loaded } from '../kit/states.tsx'
import { Tabs } from '../kit/Tabs.tsx'
import { usePolled } from '../kit/use-polled.ts'
import { CompareView } from './compare/CompareView.tsx'
import { ContextView } from './context/ContextView.tsx'
import { ExportMenu } from './ExportMenu.tsx'
import { StepInspector } from './inspector/StepInspector.tsx'
import { loadRun, type LoadedRun } from './load-run.ts'
import { PerfView } from './perf/PerfView.tsx'
import { RUN_VIEWS, RunContext, useRun, type RunViewState } from './state.ts'
import { Totals } from './Totals.tsx'
import { WaterfallView } from './waterfall/WaterfallView.tsx'

const VIEWS = { waterfall: WaterfallView, context: ContextView, perf: PerfView, compare: CompareView }

/** What is said of the run as a whole, above every view. */
function RunHeader(): VNode {
  const text = useText().run
  const { about, rows, perf } = useRun()
  return (
    <>
      <Totals perf={perf} />
      {about.warnings.map(({ message }) => (
        <Banner tone="warn">{message}</Banner>
      ))}
      {rows.length < about.page.total && (
        <Banner tone="muted">{text.loadingRows(rows.length, about.page.total)}</Banner>
      )}
    </>
  )
}

/** The choice of view, and what can be done with the run. */
function RunToolbar(): VNode {
  const text = useText().run
  const { state, cache } = useRun()
  const isOffline = useIsOffline()
  return (
    <div class="dbg-run-bar">
      <Tabs
        label={text.viewsLabel}
        ids={RUN_VIEWS.filter((view) => !isOffline || view !== 'compare')}
        selected={state.view}
        titleOf={(view) => (
          <>
            {text.views[view]}
            {view === 'context' && cache.accidents > 0 && <span class="dbg-count">{cache.accidents}</span>}
          </>
        )}
      />
      {!isOffline && <ExportMenu />}
    </div>
  )
}

function RunView({ name, run, state }: { name: string; run: LoadedRun; state: RunViewState }): VNode {
  const text = useText().run
  const open = useMemo(() => ({ ...run, name, state }), [run, name, state])
  const [view, place] = [state.view.value, state.selected.value]
  const View = VIEWS[view]
  if (!run.rows.length) return <Empty title={text.empty} hint={text.emptyHint} />
  return (
    <RunContext.Provider value={open}>
      <RunHeader />
      <RunToolbar />
      <div class="dbg-split" role="tabpanel" aria-label={text.views[view]}>
        <Boundary key={view}>
          <View />
        </Boundary>
        {typeof place === 'object' && <StepInspector place={place} />}
      </div>
    </RunContext.Provider>
  )
}

/** `name` is a session id, or in the viewer a path. */
export function DebugTab({ name, state }: { name: string; state: RunViewState }): VNode {
  const call = useCall()
  const polled = usePolled<LoadedRun>(name, (signal, previous) => loadRun({ call, run: name, signal }, previous))
  return (
    <section class="dbg dbg-view dbg-tab" aria-label={useText().debugTab} tabIndex={-1}>
      <Boundary key={name}>
        <Loaded polled={polled}>{(run) => <RunView name={name} run={run} state={state} />}</Loaded>
      </Boundary>
    </section>
  )
}
