export { copyWorkspace, type CopyLimits } from './workspace/copy.ts'
