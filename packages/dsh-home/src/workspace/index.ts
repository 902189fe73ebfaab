export { copyWorkspace, type CopyLimits } from './copy.ts'
export { relocator, type Relocate } from './relocate.ts'
