const WIDTH = 30
const MEGABYTE = 1e6

/** Draws on a terminal, and prints a line for each quarter anywhere else. */
export function progressBar(label: string, totalBytes: number): (bytes: number) => void {
  const { stderr } = process
  const steps = stderr.isTTY ? 100 : 4
  let shown = -1
  return (bytes) => {
    const share = totalBytes ? Math.min(1, bytes / totalBytes) : 0
    if (Math.floor(share * steps) === shown) return
    shown = Math.floor(share * steps)
    const bar = '#'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '.')
    const size = totalBytes ? ` ${Math.round(bytes / MEGABYTE)} of ${Math.round(totalBytes / MEGABYTE)} MB` : ''
    stderr.write(`${stderr.isTTY ? '\r' : ''}${label} [${bar}]${size}${stderr.isTTY && share < 1 ? '' : '\n'}`)
  }
}
