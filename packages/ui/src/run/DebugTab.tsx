import { signal, type Signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { useCall, useText } from '../environment.ts'
import { Button, SearchBox, Toggle } from '../kit/controls.tsx'
import { Banner, Boundary, Empty, Loaded } from '../kit/states.tsx'
import { usePolled } from '../kit/use-polled.ts'
import { loadRun, type LoadedRun } from './load-run.ts'
import { RowDetails } from './RowDetails.tsx'
import { RunTable } from './RunTable.tsx'
import { Totals } from './Totals.tsx'
import { isProblem, visibleRows } from './visible-rows.ts'

/** Kept outside the component, which DSH unmounts whenever another tab is shown. */
export interface RunViewState {
  query: Signal<string>
  onlyProblems: Signal<boolean>
  selected: Signal<number | undefined>
}

export function createRunViewState(): RunViewState {
  return { query: signal(''), onlyProblems: signal(false), selected: signal() }
}

function RunView({ run, state: { query, onlyProblems, selected } }: { run: LoadedRun; state: RunViewState }): VNode {
  const { run: text, clearFilter } = useText()
  const rows = useMemo(
    () => visibleRows(run.rows, query.value, onlyProblems.value),
    [run, query.value, onlyProblems.value],
  )
  const problemCount = useMemo(() => run.rows.filter(isProblem).length, [run])
  const selectedRow = run.rows.find(({ seq }) => seq === selected.value)
  const searching = query.value.trim() !== ''
  function showAll(): void {
    query.value = ''
    onlyProblems.value = false
  }

  if (!run.rows.length) return <Empty title={text.empty} hint={text.emptyHint} />
  return (
    <>
      <Totals perf={run.perf} />
      {run.perf.warnings.map(({ message }) => (
        <Banner tone="warn">{message}</Banner>
      ))}
      <div class="dbg-toolbar">
        <SearchBox label={text.search} query={query} />
        <Toggle label={text.onlyProblems} count={problemCount} on={onlyProblems} />
      </div>
      <div class="dbg-split">
        {rows.length ? (
          <RunTable all={run.rows} rows={rows} selected={selected} />
        ) : (
          <Empty
            title={searching ? text.noMatch : text.noProblems}
            hint={searching ? text.noMatchHint : text.noProblemsHint}
          >
            <Button onClick={showAll}>{clearFilter}</Button>
          </Empty>
        )}
        {selectedRow && <RowDetails row={selectedRow} onClose={() => (selected.value = undefined)} />}
      </div>
    </>
  )
}

export function DebugTab({ sessionId, state }: { sessionId: string; state: RunViewState }): VNode {
  const call = useCall()
  const polled = usePolled<LoadedRun>(sessionId, (abort, previous) => loadRun(call, sessionId, abort, previous))
  return (
    <section class="dbg dbg-view dbg-tab" aria-label={useText().debugTab}>
      <Boundary key={sessionId}>
        <Loaded polled={polled}>{(run) => <RunView run={run} state={state} />}</Loaded>
      </Boundary>
    </section>
  )
}
