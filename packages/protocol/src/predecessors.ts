/** A plugin whose job dsh-debugger takes over. */
export interface Predecessor {
  /** Matches its packages' names, without their scope. */
  packages: RegExp
  /** The id of the row that held its config. */
  row?: string
  /** For a person. */
  overlap: string
  /** What both would register, each as `KIND NAME`. */
  claims: RegExp
}

export const PROBE_PLUGIN: Predecessor = {
  packages: /^debug$/,
  overlap: 'the probe collector, its ledger and the debugging skill',
  claims: /^$/,
}

export const PREDECESSORS: readonly Predecessor[] = [
  {
    packages: /^dsh-cordis-devtools$/,
    row: 'dsh-cordis-devtools',
    overlap: 'the cordis_* MCP tools and their port, the CordisRuntime Inspect provider and the profiler',
    claims:
      /^(tool cordis_(start|stop)_waterfall_experiment|provider CordisRuntime|channel \/cordis-devtools|port \d+)$/,
  },
  {
    packages: /^dsh-(client-ui-)?trajectory-debug(-|$)/,
    row: 'trajectory-debug-host',
    overlap: 'the Debug tab, the trajectory_* tools, their commands and the /api/trajectory-debug route',
    claims:
      /^(tool trajectory_\w+|command (trajectory|perf)|route \/api\/trajectory-debug\/rpc|projection trajectoryDebug\/\w+)$/,
  },
  {
    packages: /^dsh-agentdebugx$/,
    row: 'agentdebugx',
    overlap: 'the /agentdebug command and the diagnosis tools',
    claims: /^(tool agentdebug_\w+|command agentdebug|section dsh-debugger:agentdebug)$/,
  },
  {
    packages: /^dsh-tool-cordis-local$/,
    row: 'tool-cordis-local',
    overlap: 'the cordis_* tools for dynamic plugins',
    claims: /^(tool cordis_(inspect_(list|query|self)|define|run|stop|undefine)|section dsh-debugger:dynamic-plugins)$/,
  },
  PROBE_PLUGIN,
]

/** `specifier` is a package's name, or a row's, which may have a subpath. */
export function predecessorNamed(specifier: string): Predecessor | undefined {
  const [name = ''] = specifier.replace(/^@[^/]+\//, '').split('/')
  return PREDECESSORS.find(({ packages }) => packages.test(name))
}
