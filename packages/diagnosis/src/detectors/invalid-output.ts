import { pluginNotes } from '@dsh-debugger/trajectory'
import { defineDetector } from '../detector.ts'
import { failedCalls } from './failed-calls.ts'
import { toolWorks } from './proofs.ts'

export const invalidOutput = defineDetector({
  id: 'invalid-tool-output',
  mode: 'system.tool_execution_error',
  description: "A tool ran, and its result broke the tool's own schema.",
  detect: (inquiry) =>
    failedCalls(
      inquiry,
      ({ code }) => code === 'INVALID_TOOL_OUTPUT',
      ({ name, step }) => ({
        blame: 'tool',
        plugin: pluginNotes(inquiry.run)
          ?.toolsAt(step.row)
          ?.find((tool) => tool.name === name)?.owner?.plugin,
        summary: `${name} ran, then returned a result that breaks its own schema. The model is not at fault, and its side effects may have happened.`,
        suggestion: `Fix the result or the output schema of ${name}, and check what the call did before it is made again.`,
      }),
    ),
  prove: toolWorks,
})
