import type { Plugin } from 'esbuild'

const NAMESPACE = 'plain-builtin'

/** The build fails if commander comes to import a name that is not here. */
function standIn(path: string): string {
  const builtin = `process.getBuiltinModule(${JSON.stringify(path)})`
  // Only a subcommand that is a program of its own would spawn, and we have none.
  if (path === 'node:child_process') return `export default { spawn: (...args) => ${builtin}.spawn(...args) }`
  return `export default ${builtin}; export const { EventEmitter, stripVTControlCharacters } = ${builtin}`
}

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
      contents: standIn(path),
    }))
  },
}
