import { expect, test } from 'vitest'
import { watchBoot } from './boot-watch.ts'

class EntryGroup {
  update() {}
}
class Entry {
  start() {}
}

test.for([undefined, {}, { Entry, EntryGroup }])('a loader of an unknown shape is left as it is: %o', (module) => {
  const { update } = EntryGroup.prototype
  expect(watchBoot(module, {})).toBe(false)
  expect(EntryGroup.prototype.update).toBe(update)
})
