/** The parts below the event model, for code that must see a log as it is stored. */
export { FrameDecoder } from './frame-decoder.ts'
export { frameEnd, isZstd } from './frames.ts'
export { BOOKKEEPING_TYPES } from './known-types.ts'
export { LIMITS, tooLarge } from './limits.ts'
export { linesOf } from './lines.ts'
export { folderNameOf, namesIn } from './locate.ts'
