import type { ErrorBody } from '@dsh-debugger/protocol'

const OLDEST_NODE = '22.19'
const UNFORESEEN = ['command-failed', 'tool-failed']

/** npm only warns about an old Node, on which some commands work and the rest fail on a missing built-in. */
export function blameOldNode(error: ErrorBody, version = process.versions.node): ErrorBody {
  const isOld = version.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0
  if (!isOld || !UNFORESEEN.includes(error.code)) return error
  return {
    code: 'unavailable',
    message: `This needs Node ${OLDEST_NODE} or later, and failed on ${version}: ${error.message}`,
  }
}
