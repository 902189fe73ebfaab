import { listSessions } from '@dsh-debugger/protocol/sessions'
import { defineAnalysis, type Analysis } from '@dsh-debugger/trajectory'

export const sessionListing: Analysis = defineAnalysis(listSessions, async (input, context) => {
  const { home, sessionsRoot, signal, progress } = context
  const { searchSessions } = await import('./search-sessions.ts')
  return searchSessions({ ...input, home, sessionsRoot, signal, progress })
})
