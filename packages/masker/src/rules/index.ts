import type { Rule } from '../span.ts'
import { assignments } from './assignments.ts'
import { commands } from './commands.ts'
import { vendorKeys } from './secretlint.ts'
import { shapes } from './shapes.ts'
import { tables } from './tables.ts'

/** Where two find the same value, the earlier names its kind. */
export const RULES: Rule[] = [...shapes, vendorKeys, ...commands, assignments, tables]
