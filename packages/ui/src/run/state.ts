import { batch, signal, type Signal } from '@preact/signals'
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Interval } from '../kit/TimeAxis.tsx'
import type { LoadedRun } from './load-run.ts'

export const RUN_VIEWS = ['waterfall', 'context', 'perf', 'compare'] as const
export const STEP_VIEWS = ['changes', 'messages', 'system', 'tools', 'action', 'request'] as const
export type StepView = (typeof STEP_VIEWS)[number]

/** A step of this run, of a subagent or of the run that it is compared with. */
export interface StepPlace {
  run: string
  stepIndex: number
}

/** A step, or the key of any other line of the waterfall. */
export type Place = StepPlace | string

export const keyOfPlace = (place: Place): string =>
  typeof place === 'string' ? place : `step ${place.stepIndex} ${place.run}`

export interface Prices {
  inputPrice?: number
  cachedPrice?: number
  outputPrice?: number
}

/** Kept outside the components, which DSH unmounts whenever another tab is shown. */
export interface RunViewState {
  view: Signal<(typeof RUN_VIEWS)[number]>
  stepView: Signal<StepView>
  selected: Signal<Place | undefined>
  query: Signal<string>
  onlyProblems: Signal<boolean>
  /** The keys of the lines that are folded. */
  folded: Signal<ReadonlySet<string>>
  zoom: Signal<Interval | undefined>
  prices: Signal<Prices>
  compared: Signal<{ run: string; title: string; isHead?: boolean } | undefined>
}

export function createRunViewState(): RunViewState {
  return {
    view: signal('waterfall'),
    stepView: signal('changes'),
    selected: signal(),
    query: signal(''),
    onlyProblems: signal(false),
    folded: signal(new Set()),
    zoom: signal(),
    prices: signal({}),
    compared: signal(),
  }
}

/** The run on screen. `name` is what operations take as `run`. */
export interface OpenRun extends LoadedRun {
  name: string
  state: RunViewState
}

export const RunContext = createContext<OpenRun | undefined>(undefined)

export function useRun(): OpenRun {
  const run = useContext(RunContext)
  if (!run) throw new Error('This view needs a run.')
  return run
}

/** Opens the inspector on a step, beside whichever view is shown. */
export function openStep({ selected, stepView }: RunViewState, place: StepPlace, view?: StepView): void {
  batch(() => {
    selected.value = place
    if (view) stepView.value = view
  })
}

/** The index of the step in the inspector, if that is a step of this run. */
export function selectedStep({ name, state }: OpenRun): number | undefined {
  const place = state.selected.value
  return typeof place === 'object' && place.run === name ? place.stepIndex : undefined
}
