/** The tools with which the agent reads runs, under the names and arguments that prompts and skills already use. */
import { asker, type Ask, DebuggerError, type JsonSchema, type OperationsService } from '@dsh-debugger/protocol'
import type { ModelTool } from '@dsh-debugger/protocol/host'
import { runPerf, showRun, showStep } from '@dsh-debugger/protocol/sessions'

interface Definition {
  name: string
  description: string
  properties: Record<string, JsonSchema>
  required?: string[]
  /** The operation validates whatever is passed on to it. */
  answer(run: string, input: object, ask: Ask): Promise<object>
}

const SESSION_ID = { type: 'string', description: 'Default: this session' }

const TOOLS: Definition[] = [
  {
    name: 'trajectory_search',
    description: 'Finds rows of a session: turns, steps and tool calls with their results.',
    properties: {
      toolName: { type: 'string' },
      errorCode: { type: 'string' },
      status: { type: 'string', enum: ['ok', 'error', 'pending'] },
      offset: { type: 'integer' },
      limit: { type: 'integer', description: 'Default 20' },
    },
    answer: (run, input, ask) => ask(showRun, { limit: 20, ...input, run }),
  },
  {
    name: 'trajectory_step',
    description: 'What the model last saw, and did, at one step of a session.',
    properties: { stepIndex: { type: 'integer', description: 'From 0' } },
    required: ['stepIndex'],
    async answer(run, input, ask) {
      const stepIndex: number = Reflect.get(input, 'stepIndex')
      const { system: _system, tools, ...step } = await ask(showStep, { run, stepIndex, messages: 10, maxChars: 2000 })
      return { ...step, tools: tools.map(({ name }) => name) }
    },
  },
  {
    name: 'trajectory_perf',
    description: 'Tokens, time and tool failures of a session.',
    properties: {},
    answer: (run, _input, ask) => ask(runPerf, { run, steps: 20 }),
  },
]

export function runTools(registry: OperationsService): ModelTool[] {
  return TOOLS.map(({ name, description, properties, required = [], answer }) => ({
    name,
    description,
    inputSchema: { type: 'object', properties: { sessionId: SESSION_ID, ...properties }, required },
    async run(given, call) {
      const { sessionId = call.sessionId, ...input }: Record<string, unknown> = Object(given)
      if (typeof sessionId !== 'string') throw new DebuggerError('invalid-arguments', 'Give a sessionId.')
      return JSON.stringify(await answer(sessionId, input, asker(registry, { kind: 'agent' }, call.signal)))
    },
  }))
}
