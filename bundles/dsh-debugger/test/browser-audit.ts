import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Locator, Page } from '@dsh-debugger/testkit/browser'
import { expect } from 'vitest'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
/** Panes, scrolling text and grips are tab stops too. */
const SPARE_STOPS = 20

function seriousViolations(part: Locator) {
  return part.evaluate(async (root) => {
    const { violations } = await window.axe.run(root, { resultTypes: ['violations'] })
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ''}`)
  })
}

/** Presses Tab from the first control until the focus has left. Inside a table or a tab list, other keys move. */
export async function keyboardFaults(part: Locator) {
  const walk = await part.evaluateHandle((root) => {
    const controls = [...root.querySelectorAll('button, input, select, textarea, [role$=grid], [role=slider]')].filter(
      (one) => one.checkVisibility() && !one.matches(':disabled, [role=row] *, [role=tab][aria-selected=false]'),
    )
    const state = { before: document.activeElement, unreached: new Set(controls), unmarked: new Set(), left: false }
    const ring = (one) => one && getComputedStyle(one).outlineStyle !== 'none'
    function note({ target }) {
      state.unreached.delete(target)
      const marked = [target, target.closest('.dbg-search'), target.querySelector('[role=row][aria-selected=true]')]
      if (!marked.some(ring)) state.unmarked.add(target)
    }
    const [start, end] = [0, 1].map(() => Object.assign(document.createElement('span'), { tabIndex: 0 }))
    root.prepend(start)
    root.append(end)
    start.focus()
    end.onfocus = (event) => ((state.left = true), event.stopPropagation())
    root.addEventListener('focusin', note)
    state.finish = () => {
      root.removeEventListener('focusin', note)
      state.before.focus()
      for (const one of [start, end]) one.remove()
      state.unmarked.delete(end)
      const named = (fault, all) =>
        [...all].filter((one) => one.isConnected).map((one) => `${fault}: ${one.outerHTML.slice(0, 120)}`)
      return [
        ...named('unreached', state.unreached),
        ...named('no focus ring', state.unmarked),
        ...(state.left ? [] : ['trapped']),
      ]
    }
    return state
  })
  const most = SPARE_STOPS + (await walk.evaluate(({ unreached }) => unreached.size))
  for (let stop = 0; stop < most && !(await walk.evaluate(({ left }) => left)); stop++)
    await part.page().keyboard.press('Tab')
  return walk.evaluate((state) => state.finish())
}

async function setTheme(part: Locator, colorScheme: 'light' | 'dark') {
  await part.page().emulateMedia({ colorScheme })
  const isDark = () =>
    part.evaluate((root) => Number(/\d+/.exec(getComputedStyle(root.closest('.dbg')).backgroundColor)) < 128)
  await expect.poll(isDark, { interval: 10 }).toBe(colorScheme === 'dark')
}

export async function axeFaults(part: Locator) {
  const page: Page = part.page()
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE)
  await part.locator('.dbg-loading').first().waitFor({ state: 'detached' })
  const light = await seriousViolations(part)
  await setTheme(part, 'dark')
  const dark = await seriousViolations(part)
  await setTheme(part, 'light')
  return [...light, ...dark.map((fault) => `dark ${fault}`)]
}

/** No serious axe-core violation in either theme, and Tab reaches every control, marks it and gets out. */
export async function audit(part: Locator, name: string) {
  expect.soft([...(await axeFaults(part)), ...(await keyboardFaults(part))], name).toEqual([])
}
