import { defineDetector } from '../detector.ts'
import { failedCalls } from './failed-calls.ts'
import { toolWorks } from './proofs.ts'

export const unknownTool = defineDetector({
  id: 'unknown-tool',
  mode: 'action.invalid_action',
  description: 'The model called a tool that it was not offered.',
  detect: (inquiry) =>
    failedCalls(
      inquiry,
      ({ code, name, step }) =>
        code === 'UNKNOWN_TOOL' ||
        (!!step.header?.tools.length && !step.header.tools.some((tool) => tool.name === name)),
      ({ name }) => ({
        blame: 'agent',
        summary: `The model called ${name}, which it was not offered.`,
        suggestion: `Add the plugin that provides ${name}, or take the name out of the prompt or skill that mentions it.`,
        instruction: `There is no tool named ${name}. Do that work with the tools that you have.`,
      }),
    ),
  prove: toolWorks,
})
