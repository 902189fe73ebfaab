import type { InspectProvider } from '@dsh-debugger/protocol/host'

const BUILTINS = [
  {
    name: 'ctx',
    description: 'What apply is given. Name each service that you use in inject.',
    signatures: ['ctx.on(event, listener)', 'ctx.effect(() => disposer)', 'ctx.provide(name, value)', 'ctx.get(name)'],
  },
  {
    name: 'harness',
    description: "Makes tools for the model, and answers the browser half's host.call(method, args).",
    signatures: [
      "harness.defineTool({ name, description, parameters: { who: { type: 'string', required: true } }, output: { schema, render(args, value) }, execute(args) })",
      'harness.registerTool(ctx, tool)',
      'harness.handle(method, (args) => json)',
    ],
  },
  {
    name: 'console',
    description: 'cordis_inspect_self shows what it was given.',
    signatures: ['log', 'warn', 'error'],
  },
  { name: 'encoding', description: 'Globals.', signatures: ['btoa', 'atob', 'TextEncoder', 'TextDecoder'] },
]

/** For the releases that no longer describe these to the model, since their own tools run no code. */
export const builtinProvider: InspectProvider = {
  id: 'Builtin',
  description: 'What the host half of a dynamic plugin can use without an import.',
  methods: [{ name: 'listBuiltins', description: 'Lists them.', inputSchema: { type: 'object', properties: {} } }],
  query: async () => ({ builtins: BUILTINS }),
}
