/** Runs a browser half with no browser. Its text is a worker's whole script, so it uses nothing outside itself. */

export interface DryOrder {
  source: string
  url: string
  /** What the page's `require` answers. Undefined if that is not known. */
  modules?: string[]
}

export interface DryResult {
  inject: string[]
  /** Set only if it would be thrown in a browser too. */
  thrown?: { stage: 'load' | 'apply'; name: string; message: string; stack?: string }
}

/**
 * Everything of the page's, and each module, is a stand-in that allows any use. Once one has been used, what is thrown
 * may be the stand-in's doing, and is not told.
 */
export async function runDry(): Promise<void> {
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads')
  const vm = process.getBuiltinModule('node:vm')
  const { source, url, modules }: DryOrder = workerData
  process.on('unhandledRejection', () => {})
  const used = { page: false, module: false, console: false }

  function standIn(of: keyof typeof used): object {
    const use = <Value>(value: Value): Value => ((used[of] = true), value)
    const self: object = new Proxy(function () {}.bind(null), {
      get: (_target, key) => use(key === Symbol.toPrimitive ? () => '' : key === 'then' ? undefined : self),
      set: () => use(true),
      has: () => use(true),
      ownKeys: () => use([]),
      getOwnPropertyDescriptor: () => use(undefined),
      getPrototypeOf: () => use(self),
      apply: () => use(self),
      construct: () => use(self),
    })
    return self
  }

  type Factory = (require: (id: string) => unknown) => unknown
  let factory: Factory | undefined
  const context = vm.createContext()
  const builtIn: Record<string | symbol, unknown> = vm.runInContext('globalThis', context)
  const own: Record<string | symbol, unknown> = Object.assign(Object.create(null), {
    __ModuleLoader__: { load: (registration: { factory: Factory }) => void (factory ??= registration.factory) },
    console: standIn('console'),
    [Symbol.unscopables]: undefined,
  })
  const page = new Proxy(own, {
    has: () => true,
    get(_target, key) {
      if (key in own) return own[key]
      if (key in builtIn) return builtIn[key]
      used.page = true
      return standIn('page')
    },
  })
  Object.assign(own, { window: page, self: page, globalThis: page })

  let missed: unknown
  function require(id: string): unknown {
    if (!modules || modules.includes(id) || modules.includes(id.replace(/\/client$/, ''))) return standIn('module')
    throw (missed = new Error(`require("${id}") missed the module table`))
  }

  const result: DryResult = { inject: [] }
  let stage: 'load' | 'apply' = 'load'
  try {
    const script = `(function () { with (this) {\n${source}\n} })`
    vm.runInContext(script, context, { filename: url, lineOffset: -1 }).call(page)
    const exported = Object(factory?.(Object.assign(require, { async: standIn('module') })))
    const plugin = exported.default ?? exported
    const inject: unknown[] = Array.isArray(plugin.inject) ? plugin.inject : Object.keys(plugin.inject ?? {})
    result.inject = [...inject].filter((name) => typeof name === 'string')
    parentPort?.postMessage(result, [])
    stage = 'apply'
    if (typeof plugin === 'object' && !plugin.Config) await plugin.apply?.(standIn('page'))
  } catch (error) {
    const { name = 'Error', message = String(error), stack } = Object(error)
    if (!used.page && (error === missed || !used.module)) result.thrown = { stage, name, message, stack }
  }
  parentPort?.postMessage(result, [])
  process.exit()
}
