export { maskAnswer } from './answers.ts'
export { copyRun, maskerFor, maskRun, type Places } from './runs.ts'
