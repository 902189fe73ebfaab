import type { CaseSet } from '../case.ts'
import { alongside } from './alongside/index.ts'
import { apart } from './apart/index.ts'

/** `alongside` was written with the detectors. `apart` was written without reading them. */
export const SETS: Record<string, () => CaseSet> = { alongside, apart }
