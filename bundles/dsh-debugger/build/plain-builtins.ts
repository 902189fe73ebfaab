import type { Plugin } from 'esbuild'

const NAMESPACE = 'plain-builtin'

/**
 * An `import` of a Node module runs all of its lazy getters, and so loads much that is never used. Commander is on the
 * path of every command, `--help` included, so it gets the modules as they are.
 */
export const plainBuiltins: Plugin = {
  name: NAMESPACE,
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: NAMESPACE } : undefined,
    )
    build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)})`,
    }))
  },
}
