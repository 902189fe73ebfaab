import { charts } from './charts.ts'
import { controls } from './controls.ts'
import { devtools } from './devtools.ts'
import { graph } from './graph.ts'
import { layout } from './layout.ts'
import { run } from './run.ts'
import { table } from './table.ts'
import { tabs } from './tabs.ts'
import { theme } from './theme.ts'

export const styles = [theme, controls, table, tabs, layout, charts, graph, devtools, run].join('')
