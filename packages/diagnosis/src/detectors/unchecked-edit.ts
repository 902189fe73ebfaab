import type { Action } from '../action.ts'
import { defineDetector } from '../detector.ts'
import { citeCall, placeOf } from '../inquiry.ts'

const PATH_KEY = /^(file_?path|path|file)$/i
const CODE = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|c|cc|cpp|h|hpp|cs|php|sh|swift|scala|lua|sql|vue|svelte)$/i

const fileOf = ({ values }: Action): string | undefined => values.find(([key]) => PATH_KEY.test(key))?.[1]

export const uncheckedEdit = defineDetector({
  id: 'unchecked-edit',
  mode: 'verification.missing_task_validation',
  description: 'Code was changed, and nothing was run afterwards.',
  *detect(inquiry) {
    const { actions, turns } = inquiry
    if (turns.at(-1)?.row.reason !== 'completed') return
    // A subagent or a program may have run anything.
    const lastRun = actions.findLastIndex(
      ({ effect, name }) => effect === 'check' || /agent|run_code|workflow/.test(name),
    )
    const edits = actions
      .slice(lastRun + 1)
      .filter((action) => action.succeeded && action.effect === 'change' && CODE.test(fileOf(action) ?? ''))
    const [first] = edits
    const canRun =
      first?.step.header?.tools.some(({ name }) => /bash|pwsh|shell/i.test(name)) ||
      actions.some(({ command }) => command)
    if (!first || !canRun) return
    const files = [...new Set(edits.map(fileOf))].slice(0, 5).join(', ')
    const wasReadBack = (edit: Action): boolean => {
      const name = fileOf(edit)?.split(/[\\/]/).at(-1) ?? ''
      return actions
        .slice(edit.index + 1, edit.index + 4)
        .some((later) => later.effect === 'look' && later.targets.some((target) => target.includes(name)))
    }
    yield {
      at: placeOf(first),
      blame: 'agent',
      tool: first.name,
      summary: `${files} was changed, and nothing was run afterwards.`,
      evidence: citeCall(first),
      recovered: edits.every(wasReadBack),
      wastedSteps: [],
      suggestion: `Run the tests or the program that use ${files}.`,
      instruction: `After you change ${files}, run the tests or the program to check it before you finish.`,
    }
  },
})
