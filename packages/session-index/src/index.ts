export { sessionListing } from './analysis.ts'
export { searchSessions, type SearchOptions } from './search-sessions.ts'
