import { hasMethods } from '../../dsh/shapes.ts'
import { handles } from '../0.1.5/index.ts'
import { defineHostAdapter } from '../adapter.ts'

/** 0.2: a session keeps a history of its tools, and the Inspect providers are a plugin of their own. */
export const toolHistories = defineHostAdapter({
  ...handles,
  line: '0.2',
  marks: [...handles.marks, (session) => hasMethods(session, 'toolHistory')],
  inspectProviders: '@deepseek-ai/dsh-tool-cordis/host',
})
