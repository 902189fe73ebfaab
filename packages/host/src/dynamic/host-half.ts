/** Turns the source of a host half into a plugin, as DSH's runner does. It confines nothing: the gate is the approval. */
import { format } from 'node:util'
import { runInNewContext, Script } from 'node:vm'
import type { Context, Plugin } from '@deepseek-ai/cordis'
import { importAsRow } from '@dsh-debugger/cordis-internals'
import { neededService } from '../dsh/services.ts'
import type { ToolDefinition } from '../dsh/tools.ts'

const MAX_SYNC_MS = 5000

type HostHalf = (harness: object, console: object) => Promise<Plugin | undefined>
type ToolOptions = { parameters: { type?: string } }
type DshTools = { defineTool(options: object): ToolDefinition }

/** Throws for a syntax error, and runs nothing of the code. */
export function compile(code: string, pluginId: string): Script {
  // Parsed alone first, or a stray brace could close the function and leave the rest to run outside it.
  try {
    Reflect.construct((async () => {}).constructor, ['harness', 'console', code])
  } catch (error) {
    throw new Error(`code.host failed to parse: ${String(error)}`, { cause: error })
  }
  return new Script(`(async (harness, console) => {\n${code}\n})`, {
    filename: `cordis-dyn-${pluginId}.js`,
    lineOffset: -1,
  })
}

async function harnessOf(ctx: Context): Promise<object> {
  const { defineTool } = (await importAsRow(ctx, '@deepseek-ai/dsh-tools')) as DshTools
  return {
    // No page can call it.
    handle: () => () => {},
    // Parameters come as a JSON Schema, or in DSH's own short form.
    defineTool: ({ parameters, ...tool }: ToolOptions): ToolDefinition =>
      parameters.type === 'object'
        ? { ...defineTool({ ...tool, parameters: {} }), parameters }
        : defineTool({ ...tool, parameters }),
    registerTool: (owner: Context, tool: ToolDefinition) => neededService(owner, 'tools').register(tool),
  }
}

export async function pluginOf(ctx: Context, script: Script, log: (text: string) => void): Promise<Plugin> {
  const write = (...args: unknown[]): void => log(format(...args))
  const console = { log: write, info: write, warn: write, error: write, debug: write }
  const harness = await harnessOf(ctx)
  const half: HostHalf = script.runInThisContext()
  const start = (): ReturnType<HostHalf> => half(harness, console)
  const plugin: Plugin | undefined = await runInNewContext('start()', { start }, { timeout: MAX_SYNC_MS })
  if (typeof plugin === 'function' || typeof plugin?.apply === 'function') return plugin
  throw new Error('The host half must return a plugin: a function, or an object with apply(ctx).')
}
