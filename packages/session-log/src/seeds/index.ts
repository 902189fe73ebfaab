/** The records of a session that a host holds in memory: questions about them, and seeds for forks cut from them. */
export { callAt } from './calls.ts'
export * from './facts.ts'
export { messageFrom, NEWEST_WRITABLE_FORMAT, pluginSource, senderOf } from './messages.ts'
export { milestoneOf, promptInForce, type Milestone } from './milestones.ts'
export { textOf, type Block, type Draft, type Header, type Log, type LogEvent } from './records.ts'
export type { Message, Position, Selection } from './records.ts'
export * from './scratch.ts'
export { seedOf, type Seed } from './seed.ts'
