import * as v from 'valibot'
import { flag, integer, oneOf, redact, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { presentConfirmation, presentDiagnosis } from './present.ts'
import { BatchDiagnosis, Capabilities, Confirmation, Diagnosis } from './shapes.ts'

export const diagnoseRun = defineOperation({
  name: 'session_diagnose',
  command: 'diagnose <run>',
  summary: 'Where a run went wrong, with evidence and a fix. For a folder, findings by kind, tool and plugin.',
  authority: 'content',
  may: ['write', 'call-a-model'],
  needs: 'files',
  input: v.strictObject({
    run: text('A run, or a folder of runs'),
    mode: v.optional(oneOf('deep asks a model, and costs tokens', ['heuristic', 'deep']), 'heuristic'),
    estimate: flag("Only state deep mode's cost"),
    llmModel: v.optional(text("Default: the session's")),
    llmUrl: v.optional(text('An OpenAI-compatible base URL; CLI only')),
    contextTokens: v.optional(integer('Most input of one model call', 2000, 2_000_000), 48_000),
    detectorFile: v.optional(text('A module with more detectors; CLI only')),
    fixOf: v.optional(text('Judge a fork against RUN:STEP:DETECTOR')),
    endedTurns: flag('Leave out a turn that is still open'),
    save: flag('Keep the report'),
    format: v.optional(oneOf('Another layout of the report', ['agentdebugx'])),
    redact: redact("Mask secrets in deep mode's requests and in a saved or formatted report"),
    limit: v.optional(integer('Most findings, or runs', 1, 10_000), 50),
  }),
  output: v.union([Diagnosis, BatchDiagnosis]),
  present: presentDiagnosis,
  raw: (output) =>
    'agentdebugx' in output && output.agentdebugx ? `${JSON.stringify(output.agentdebugx)}\n` : undefined,
})

export const confirmFinding = defineOperation({
  name: 'session_confirm',
  command: 'confirm <run>',
  summary: "Forks before a finding's step with its fix, and says whether that worked. Costs tokens.",
  authority: 'intervene',
  may: ['call-a-model'],
  input: v.strictObject({
    run: text('A session id'),
    stepIndex: v.optional(integer("Of the finding; default the root cause's", 0)),
    detector: v.optional(text('Where a step has several')),
    instruction: v.optional(text('In place of the suggested one')),
    allowNetwork: flag('Let the fork reach the network'),
    timeoutMs: v.optional(integer('Time limit', 1000, 3_600_000), 600_000),
  }),
  output: Confirmation,
  present: presentConfirmation,
  found: { exitCode: 'on-request', when: ({ verdict }) => verdict !== 'fixed' },
})

export const diagnosisCapabilities = defineOperation({
  name: 'session_detectors',
  command: 'detectors',
  summary: 'The detectors and trace formats that diagnose has.',
  authority: 'content',
  needs: 'files',
  input: v.strictObject({}),
  output: Capabilities,
})
