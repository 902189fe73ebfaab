// Preloaded into the host. Its input closes when the process that started it ends, however that happens.
// The variable is for the host alone: what the host starts inherits the preload, and has an input of its own.
if (require('node:worker_threads').isMainThread && process.env.EXIT_WITH_PARENT) {
  delete process.env.EXIT_WITH_PARENT
  process.stdin.on('end', () => process.kill(process.pid, 'SIGTERM'))
  process.stdin.resume().unref()
}
