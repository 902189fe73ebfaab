import type { VNode } from 'preact'
import { useText } from '../environment.ts'
import { Link } from '../kit/controls.tsx'
import { openStep, useRun, type StepView } from './state.ts'

/** Opens the inspector on a step, by default one of the run on screen. */
export function StepLink({ run, stepIndex, view }: { run?: string; stepIndex: number; view?: StepView }): VNode {
  const { name, state } = useRun()
  return (
    <Link onClick={() => openStep(state, { run: run ?? name, stepIndex }, view)}>{useText().run.step(stepIndex)}</Link>
  )
}
