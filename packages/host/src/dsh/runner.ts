/** The parts of DSH's `dynamicCordisRunner` that we use. */
import type { Fiber } from '@deepseek-ai/cordis'
import type { Code } from '@dsh-debugger/protocol/dynamic'

/** The runner reads no more of an agent than this. */
export interface Owner {
  id: string
}

export interface Attempt {
  pluginRunId: string
  status: string
  approvalRequestId?: string
  error?: { message: string }
}

export interface Row {
  pluginId: string
  agentId: string
  packages: { packageId: string; name: string; purpose: string }[]
  currentPackageId?: string
  activeRun?: { pluginRunId: string; packageId: string }
  latestRun?: Attempt
}

export type Receipt = { ok: true; pluginRunId: string; status: string } | { ok: false; message: string }

export interface DshRunner {
  inventory(): Row[]
  snapshot(owner: Owner): { pluginId: string; activeRun?: { fiber?: Fiber } }[]
  inspectPackage(owner: Owner, pluginId: string, packageId: string): { code: Code }
  define(request: object): { pluginId: string; packageId: string }
  run(owner: Owner, pluginId: string, packageId: string, mode: 'run' | 'update'): Promise<Receipt>
  stop(owner: Owner, pluginId: string): Promise<unknown>
  stopFromPanel(agent: Owner, pluginId: string): Promise<unknown>
  undefine(owner: Owner, pluginId: string): Promise<unknown>
  /** Private. */
  registry?: { get(pluginId: string): { approvedClientPackages?: Set<string> } | undefined }
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'cordis/request-run-resolved'(ended: { requestId: string; outcome: string }): void
  }
}
