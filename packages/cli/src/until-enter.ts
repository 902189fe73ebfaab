export function untilEnter(signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve()
  return new Promise((resolve) => {
    const finish = (): void => {
      signal.removeEventListener('abort', finish)
      process.stdin.off('data', read).pause()
      // A paused pipe would still keep the process alive. A file has no `unref`.
      process.stdin.unref?.()
      resolve()
    }
    const read = (chunk: Buffer): void => void (chunk.includes('\n') && finish())
    signal.addEventListener('abort', finish)
    process.stdin.on('data', read).resume().ref?.()
  })
}
