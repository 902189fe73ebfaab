import type { Check } from '../check.ts'

export const hostNotFound: Check = {
  kind: 'host-not-found',
  isNote: true,
  *find({ composition }) {
    if (composition.host.size) return
    const message = "DSH's own packages were not found, so the checks that need them were left out."
    const fix = composition.hostVersion
      ? 'They are read from a copy in ~/.cache, or in XDG_CACHE_HOME. See that it can be written.'
      : 'Give the path of dsh with --dsh.'
    yield { plugin: null, message, fix }
  },
}
