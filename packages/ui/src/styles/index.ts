import { controls } from './controls.ts'
import { devtools } from './devtools.ts'
import { layout } from './layout.ts'
import { run } from './run.ts'
import { table } from './table.ts'
import { theme } from './theme.ts'

export const styles = [theme, controls, table, layout, devtools, run].join('')
