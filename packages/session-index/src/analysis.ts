import { listSessions } from '@dsh-debugger/protocol/sessions'
// Types alone, so that a search which reads no log loads none of that package.
import type { Analysis } from '@dsh-debugger/trajectory'

const listing: Analysis<typeof listSessions> = {
  operation: listSessions,
  async run(input, { home, sessionsRoot, signal, progress }) {
    const { searchSessions } = await import('./search-sessions.ts')
    return searchSessions({ ...input, home, sessionsRoot, signal, progress })
  },
}

export const sessionListing: Analysis = listing
