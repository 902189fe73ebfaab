import { defineConfig } from 'vitest/config'

export default defineConfig({
  ssr: { resolve: { conditions: ['@dsh-debugger/source', 'node'] } },
  test: {
    include: ['{packages,bundles}/*/{src,test}/**/*.test.ts', 'scripts/**/*.test.ts'],
    // One worker that is never reset, so that every file can share one booted host.
    maxWorkers: 1,
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
})
