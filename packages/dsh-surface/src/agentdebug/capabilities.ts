import type { Ask } from '@dsh-debugger/protocol'
import { diagnosisCapabilities } from '@dsh-debugger/protocol/diagnosis'
import type { AgentDebugSettings } from './settings.ts'

const TOOL_NAMES = [
  'agentdebug_list_sessions',
  'agentdebug_diagnose',
  'agentdebug_analyze_trace',
  'agentdebug_capabilities',
]

/** In the shape that dsh-agentdebugx gives, from the lists of detectors and importers that are really there. */
export async function capabilitiesOf(
  ask: Ask,
  { version, autoCapture, autoOpen }: AgentDebugSettings,
): Promise<object> {
  const { detectors, ingestFormats, readableTraceRoots, sessionsRoot } = await ask(diagnosisCapabilities, {})
  const component = { stage: 'detect', enabledByDefault: true, requiresLlm: false }
  return {
    identity: `dsh-debugger ${version}`,
    agentdebugxVersion: null,
    toolsInThisSession: TOOL_NAMES,
    automaticBehavior: { autoCapture, autoOpen },
    diagnosisInThisSession: ['heuristic', 'deep'],
    ingestFormats,
    readableTraceRoots: [...readableTraceRoots, ...(sessionsRoot ? [sessionsRoot] : [])],
    diagnoseComponents: [
      ...detectors.map(({ id, description }) => ({ id, name: description, ...component })),
      {
        id: 'deep',
        name: "A model's reading of the run.",
        stage: 'attribute',
        enabledByDefault: false,
        requiresLlm: true,
      },
    ],
    cliOnlyCapabilities: [
      'dsh-debugger confirm RUN: fork with the fix',
      'dsh-debugger diagnose FOLDER',
      'dsh-debugger replay RUN',
    ],
    limitations: [
      'The rules read structure, not meaning: no findings does not show success.',
      "Deep mode's accuracy has not been measured.",
    ],
    dashboardUrl: null,
  }
}
