import { listOf, recordOf, textOf } from '@dsh-debugger/session-log/loading'
import type { Rule } from '../log.ts'

const REFUSAL = /prompt variable(?: reference)?(?: at)? "(\{\{.*?)".*?(?:in |\()(\w+) "([^"]+)"/s

/** DSH takes `{{x}}` in a prompt section for a variable. The log holds only the error, and only the last turn's counts. */
export const templateBraces: Rule = {
  id: 'template-braces',
  *apply({ rows }) {
    const end = rows.findLast(({ type }) => type === 'turn/end')
    const [, text, part, name] = REFUSAL.exec(textOf(recordOf(recordOf(end?.data.reason).error).message)) ?? []
    if (!text) return
    const { tools } = recordOf(rows.findLast(({ type }) => type === 'request/header')?.data.header)
    const tool = listOf(tools).find((definition) => JSON.stringify(definition).includes(text))
    const source = `the prompt ${part} "${name}"${tool ? `, from the tool ${recordOf(tool).name}` : ''}`
    const hint = name?.startsWith('tools:') && !tool ? " That section is made from the tools' descriptions." : ''
    yield {
      kind: 'template-braces',
      at: end,
      blocks: 'request',
      plugin: name,
      message: `The log is sound. Its last turn failed because DSH took ${text} in ${source} for a variable.${hint}`,
      fix: 'Remove the double braces from that text, or disable the plugin that adds it. Then send the prompt again.',
      beyond: 'repair',
    }
  },
}
