/** What the viewer's server and its page agree on. */
export const VIEWER = {
  /** POST, followed by an operation's name. */
  callPath: '/call/',
  uploadPath: '/upload',
  maxUploadMib: 256,
  /** The element of an exported file that holds its run. */
  snapshotId: 'dbg-snapshot',
} as const
