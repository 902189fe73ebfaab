import { originalOf } from '@dsh-debugger/cordis-internals'

/** Puts a method in front of the class's own, and returns that one. Throws if the host has no such method. */
export function override<Owner extends object, Name extends keyof Owner & string>(
  owner: Owner,
  name: Name,
  method: Owner[Name],
): Owner[Name] {
  const original = originalOf(owner)[name]
  if (typeof original !== 'function')
    throw new Error(`dsh-debugger does not know this DSH: it has no ${name}. A later dsh-debugger may.`)
  Object.defineProperty(originalOf(owner), name, { value: method, configurable: true, writable: true })
  return original
}
