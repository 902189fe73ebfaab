export { copyWorkspace, type CopyLimits } from '@dsh-debugger/dsh-home/workspace'
