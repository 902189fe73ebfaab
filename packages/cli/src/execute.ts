import type { OperationDescriptor } from '@dsh-debugger/protocol'
import type { CliApp, GlobalFlags } from './app.ts'
import type { Invocation } from './program.ts'

/** The operations that we were built with, then those that other plugins have added to the host. */
export async function withHostOperations(app: CliApp, flags: GlobalFlags): Promise<OperationDescriptor[]> {
  const { withRemote } = await import('./remote.ts')
  const listed = await withRemote(app, flags, (remote) => remote.list())
  return [...app.operations, ...listed.filter(({ name }) => !app.operations.some((known) => known.name === name))]
}

async function format(app: CliApp, name: string, result: unknown, flags: GlobalFlags): Promise<string> {
  const { stdout } = process
  if (flags.json || !stdout.isTTY) return `${JSON.stringify(result ?? null)}\n`
  const [{ drawBlocks }, { defaultLayout }] = await Promise.all([
    import('./terminal.ts'),
    import('./default-layout.ts'),
  ])
  const blocks = (await app.present(name, result)) ?? defaultLayout(result)
  return drawBlocks(blocks, { columns: stdout.columns || 100, colour: stdout.hasColors() })
}

/** Returns what to print. Each import is made late, so that a command loads only what it uses. */
export async function execute(
  app: CliApp,
  invocation: Exclude<Invocation, { kind: 'print' }>,
  flags: GlobalFlags,
): Promise<string> {
  if (invocation.kind === 'reference') {
    const { renderReference } = await import('./reference.ts')
    const namesHost = flags.endpoint !== undefined || flags.profile !== undefined
    return renderReference(namesHost ? await withHostOperations(app, flags) : app.operations)
  }
  const { operation, input } = invocation
  const onHost = operation.needs === 'host' || flags.endpoint !== undefined
  const result = onHost
    ? await (await import('./remote.ts')).withRemote(app, flags, (remote) => remote.call(operation.name, input))
    : await app.callLocal(operation.name, input, flags)
  return format(app, operation.name, result, flags)
}
