export type { EventSink, Failure, RunEvent, RunHeader, Usage } from './events.ts'
export { locateLog, type LocateOptions } from './locate.ts'
export { readLog, readLogFile, type ReadLog } from './read-log.ts'
export { parseHeader, RecordReader, type ReadState } from './record-reader.ts'
