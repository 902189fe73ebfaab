import type { Check } from '../check.ts'

export const hostNotFound: Check = {
  kind: 'host-not-found',
  isNote: true,
  *find({ composition }) {
    if (composition.host.size) return
    const message = "DSH's own packages were not found, so the checks that need them were left out."
    yield { plugin: null, message, fix: 'Give the path of dsh with --dsh.' }
  },
}
