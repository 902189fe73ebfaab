import { Trajectory } from '@dsh-debugger/trajectory'
import { exporters } from '../src/index.ts'

export const render = async (run, format, options?) =>
  exporters.find((exporter) => exporter.format === format)!.render(run, options)

/** The run again, with each event passed through `change`. */
export function changed(run, change) {
  const trajectory = new Trajectory(run.header)
  for (const event of run.trajectory.events) trajectory.push(change(structuredClone(event)))
  return { ...run, trajectory }
}
