import { cacheBreaks } from '@dsh-debugger/trajectory'
import { defineDetector } from '../detector.ts'
import { oneLine } from '../inquiry.ts'
import { spellsOf } from './spells.ts'

export const brokenCache = defineDetector({
  id: 'broken-cache',
  mode: 'system.cache_invalidation',
  description: 'The prompt cache was broken by accident three times or more, at most two steps apart.',
  *detect({ run, steps }) {
    const accidents = cacheBreaks(run).filter(({ expected }) => !expected)
    for (const { first, items: spell, isOver } of spellsOf(accidents, steps.length)) {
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
        recovered: isOver,
        wastedSteps: [],
        wastedTokens: known.length ? known.reduce((sum, tokens) => sum + tokens) : null,
        suggestion: `Keep ${what} the same from step to step, and put what changes in a message at the end. dsh-debugger cache lists each break.`,
      }
    }
  },
})
