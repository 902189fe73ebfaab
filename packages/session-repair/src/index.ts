import type { Analysis } from '@dsh-debugger/trajectory'
import { sessionCheck } from './check.ts'
import { repairPreview, sessionRepair } from './repair.ts'

/** The handlers of `check` and `repair`, for `@dsh-debugger/trajectory/plugin` to run. */
export const repairAnalyses: Analysis[] = [sessionCheck, repairPreview, sessionRepair]
