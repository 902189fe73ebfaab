export { sessionListing } from './analysis.ts'
export { withDatabase } from './database.ts'
export { scan, type LogFile } from './scan.ts'
export { searchSessions, type SearchOptions } from './search-sessions.ts'
