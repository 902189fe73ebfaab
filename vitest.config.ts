import { defineConfig } from 'vitest/config'

export default defineConfig({
  ssr: { resolve: { conditions: ['@dsh-debugger/source', 'node'] } },
  test: {
    include: ['{packages,bundles}/*/{src,test}/**/*.test.ts', 'scripts/**/*.test.ts'],
    // Workers are never reset, so that the files of each share one booted host.
    maxWorkers: 2,
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
})
