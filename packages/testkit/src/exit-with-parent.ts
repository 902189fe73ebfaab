// Preloaded into the host. Its input closes when the process that started it ends, however that happens.
import { isMainThread } from 'node:worker_threads'

if (isMainThread) {
  process.stdin.on('end', () => process.kill(process.pid, 'SIGTERM'))
  process.stdin.resume().unref()
}
