import type { CacheBreak } from '@dsh-debugger/protocol/sessions'
import { cacheBreaks } from '@dsh-debugger/trajectory'
import { defineDetector } from '../detector.ts'
import { oneLine } from '../inquiry.ts'

const BREAKS = 3
const MAX_GAP = 2

export const brokenCache = defineDetector({
  id: 'broken-cache',
  mode: 'system.cache_invalidation',
  description: 'The prompt cache was broken by accident three times or more, at most two steps apart.',
  *detect({ run, steps }) {
    const spells: CacheBreak[][] = []
    for (const found of cacheBreaks(run).filter(({ expected, stepIndex }) => !expected && stepIndex < steps.length)) {
      const spell = spells.at(-1)
      if (spell && found.stepIndex - (spell.at(-1)?.stepIndex ?? 0) <= MAX_GAP) spell.push(found)
      else spells.push([found])
    }
    for (const spell of spells) {
      const [first, last] = [spell[0], spell.at(-1)]
      if (!first || !last || spell.length < BREAKS) continue
      const known = spell.flatMap(({ tokensRebilled }) => tokensRebilled ?? [])
      const what = first.part === 'system' ? 'the system prompt' : `the ${first.part}`
      yield {
        at: first,
        blame: 'plugin',
        plugin: first.owner,
        summary: `${first.owner ?? 'Something'} changed ${what} at ${spell.length} steps, so each request was billed afresh.`,
        evidence: spell.slice(0, 2).map(({ seq, stepIndex, before, after }) => ({
          seq,
          stepIndex,
          text: `${oneLine(before ?? '', 90)} → ${oneLine(after ?? '', 90)}`,
        })),
        recovered: steps.length - 1 - last.stepIndex > MAX_GAP,
        wastedSteps: [],
        wastedTokens: known.length ? known.reduce((sum, tokens) => sum + tokens) : null,
        suggestion: `Keep ${what} the same from step to step, and put what changes in a message at the end. dsh-debugger cache lists each break.`,
      }
    }
  },
})
