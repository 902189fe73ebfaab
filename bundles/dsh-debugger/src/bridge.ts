import { runBridge } from '@dsh-debugger/cli/bridge'
import { OperationRegistry } from '@dsh-debugger/operations'
import type { OperationDescriptor } from '@dsh-debugger/protocol'
import { findHost, resolveHome } from './find-host.ts'
import { catalog } from './catalog.ts'

/** The registry decides what a client with no grant may call. */
function offlineOperations(): OperationDescriptor[] {
  const registry = new OperationRegistry()
  for (const operation of catalog) if (operation.needs !== 'terminal') registry.register(operation, () => undefined)
  return registry.list({ kind: 'mcp' })
}

await runBridge(
  { name: 'dsh-cordis-devtools-mcp', version: BUILT_VERSION, offlineOperations, findHost, resolveHome },
  process.argv.slice(2),
)
