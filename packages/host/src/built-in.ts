export { isBuiltIn } from '@dsh-debugger/protocol/sessions'
