export { packageFiles } from '@dsh-debugger/host/package-files'
