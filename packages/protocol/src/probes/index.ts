/** Testing hypotheses in the user's own program, with temporary probes. */
export * from './commands.ts'
export * from './shapes.ts'
export * from './stages.ts'
