export { Observer, type ObserverOptions } from './observer.ts'
export { findWaiting } from './findings/waiting.ts'
