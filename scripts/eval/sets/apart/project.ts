/** The library that every run of this set works on. Each module has one bug, which its test shows. */
export interface Module {
  name: string
  parameters: string
  wrong: string
  right: string
  /** Runs, and still fails the test. */
  halfRight: string
  example: [call: string, expected: string]
}

export const MODULES: Module[] = [
  {
    name: 'slug',
    parameters: 'title',
    wrong: "title.replace(' ', '-')",
    halfRight: "title.replaceAll(' ', '-')",
    right: "title.toLowerCase().replaceAll(' ', '-')",
    example: ["slug('Low Tide Today')", "'low-tide-today'"],
  },
  {
    name: 'minutes',
    parameters: 'seconds',
    wrong: 'seconds / 100',
    halfRight: 'seconds / 60',
    right: 'Math.round(seconds / 60)',
    example: ['minutes(170)', '3'],
  },
  {
    name: 'highest',
    parameters: 'levels',
    wrong: 'levels.sort()[0]',
    halfRight: 'levels.sort().at(-1)',
    right: 'Math.max(...levels)',
    example: ['highest([10, 25, 9])', '25'],
  },
]

const filesOf = ({ name, parameters, wrong, example: [call, expected] }: Module): [string, string][] => [
  [`lib/${name}.mjs`, `export function ${name}(${parameters}) {\n  return ${wrong}\n}\n`],
  [
    `test/${name}.test.mjs`,
    `import assert from 'node:assert/strict'\nimport { ${name} } from '../lib/${name}.mjs'\n` +
      `assert.equal(${call}, ${expected})\nconsole.log('1 passed')\n`,
  ],
]

export const FILES: Record<string, string> = {
  ...Object.fromEntries(MODULES.flatMap(filesOf)),
  'README.md': '# tidetable\n\nPrints tide tables for harbours. Run a test with `node test/NAME.test.mjs`.\n',
  'CHANGELOG.md': '# Changes\n\n## Unreleased\n\n## 0.4.0\n\n- Add Brest.\n',
  'package.json': '{ "name": "tidetable", "version": "0.4.0", "type": "module", "license": "MIT" }\n',
  'data/harbours.csv': 'harbour,level\nBrest,7.1\nCork,4.2\nDover,6.7\nOban,4.0\n',
  'docs/errors.md': '# Errors\n\n"Error: no such harbour" means that the name is not in data/harbours.csv.\n',
  'logs/import.log': 'read 4 rows\nwarning: Oban timed out once, then answered\n0 failed\n',
  'state/queue.txt': 'export: waiting\n',
  'state/worker.txt': 'idle\n',
  'tmp/scratch.txt': 'left over\n',
  'tools/bundle.sh':
    '[ -d dist ] || { echo "bundle: dist is not a directory" >&2; exit 2; }\ncat lib/*.mjs > dist/all.mjs && echo bundled\n',
  'tools/stats.sh': '[ "$1" = --quick ] || sleep 20\necho "4 harbours, mean level 5.5"\n',
  'tools/pin.sh': 'echo "$1" > state/pinned.txt && echo pinned\n',
}
