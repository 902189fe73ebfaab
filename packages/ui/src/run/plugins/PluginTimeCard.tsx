import type { VNode } from 'preact'
import { useText } from '../../environment.ts'
import { figure, fineDuration } from '../../kit/format.ts'
import { Card, Sheet } from '../perf/Card.tsx'
import { useRun } from '../state.ts'
import { NotWatched } from './NotWatched.tsx'
import { PluginName } from './parts.tsx'

const MAX_TIMED = 10

export function PluginTimeCard(): VNode {
  const { attribution: text, profiler } = useText()
  const { perf, about } = useRun()
  const { time, watchedSteps } = perf.plugins
  const rows = time
    .filter(({ acts }, rank) => rank < MAX_TIMED || acts > 0)
    .map((one) => [<PluginName of={one} />, fineDuration(one.ms), figure(one.acts)])
  return (
    <Card title={text.timeByPlugin}>
      {rows.length > 0 && <Sheet head={[text.plugin, profiler.self, text.actCount]} rows={rows} />}
      {watchedSteps < about.stepCount && <NotWatched message={text.runNotWatched(watchedSteps, about.stepCount)} />}
    </Card>
  )
}
