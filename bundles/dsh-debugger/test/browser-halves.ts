import { bundle, plugin, type Piece } from './profiles.ts'

const MANIFEST = {
  exports: { '.': './index.js', './client': './client.js', './package.json': './package.json' },
  dsh: { client: { platform: 'web' } },
}

interface Half {
  /** Line 1 of its script, which runs as the page loads it. */
  top?: string
  /** Line 3, in its factory. */
  load?: string
  /** Line 4. */
  inject?: string[]
  /** Line 6. */
  apply?: string
  /** Whether it has a source map, which puts line N at line N + 100 of `src/client.ts`. */
  isMapped?: boolean
}

/** An installed bundle with a browser half. */
export function withHalf(name: string, { top = '', load = '', inject = [], apply = '', isMapped }: Half): Piece {
  const script = `${top}
window.__ModuleLoader__.load({ id: '${name}', factory(require) {
  ${load}
  const inject = ${JSON.stringify(inject)}
  async function apply(ctx) {
    ${apply}
  }
  return { inject, apply }
} })
`
  const map = { version: 3, sources: ['src/client.ts'], names: [], mappings: `AAoGA${';AACA'.repeat(8)}` }
  const mapped = { 'client.js': `${script}//# sourceMappingURL=client.js.map\n`, 'client.js.map': JSON.stringify(map) }
  return bundle(name, plugin(), MANIFEST, isMapped ? mapped : { 'client.js': script })
}

/** Code for `apply` that adds a component to the page. It needs `slots`. */
export const drawing = (component: string) =>
  `ctx.slots.inject('shell.overlay', () => ctx.slots.register({ name: 'shell.overlay', id: String(ctx.fiber.uid) }, ${component}))`

export const HALVES = [
  withHalf('at-top', { top: `throw new RangeError('too early')` }),
  withHalf('healthy', {
    load: `const { createElement } = require('react')`,
    inject: ['slots'],
    apply: drawing(`() => createElement('i')`),
  }),
  withHalf('at-load', { load: 'null.size' }),
  withHalf('in-apply', { apply: `throw new Error('no licence'); ctx.provide('licence', {})`, isMapped: true }),
  withHalf('held-up', { inject: ['licence'] }),
  withHalf('no-module', { load: `require('left-pad')` }),
  withHalf('typo', { inject: ['locale', 'slotz'] }),
  withHalf('after-page', { apply: `document.querySelector('#nothing').remove()` }),
]

/** What is certain of them with no browser too. */
export const FOUND = [
  ['browser-half-throws', 'at-top', /at-top.client.js:1 .*at-top 1.2.3 threw as it loaded: RangeError: too early/],
  ['browser-half-throws', 'at-load', /at-load.client.js:3 .*threw as it loaded: TypeError: Cannot read/],
  ['browser-half-throws', 'in-apply', /in-apply.src.client.ts:106 .*threw as it started: Error: no licence/],
  ['browser-module-missing', 'no-module', /client.js:3 .*requires the module "left-pad"/],
  ['browser-service-missing', 'typo', /client.js:4 .*"slotz".*Did you mean "slots"/],
]
