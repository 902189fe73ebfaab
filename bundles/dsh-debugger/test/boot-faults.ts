import type { Release } from '@dsh-debugger/testkit'
import { BASE, bundle, plugin, WEB, type Piece } from './profiles.ts'

export const SECRET = 'sk-0123456789abcdef'

interface Fault extends Piece {
  /** The stock bundles that it needs, and what DSH says as it refuses to boot with this fault alone. */
  stock?: string[]
  refusal?: RegExp
  /** Set where DSH boots on past it: what it then prints. */
  warning?: RegExp
  /** How it differs on a release that boots on past most faults. False if it does not exist there. */
  lenient?: Partial<Fault> | false
  /** Kind, plugin, and a pattern for `FILE:LINE MESSAGE FIX`. */
  problems: [string, unknown, RegExp][]
}

const tool = plugin(
  `ctx.tools.register({ name: 'lookup', description: 'Looks up.', parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: () => [] }, execute: async () => '' })`,
  ['tools'],
)
const route = plugin(`ctx.webServer.register({ kind: 'exact', path: '/hook', handler() {} })`, ['webServer'])
const browser = {
  exports: { '.': './index.js', './client': './client.js', './package.json': './package.json' },
  dsh: { client: { platform: 'web' } },
}
const either = (pattern: RegExp) => ({ asymmetricMatch: (name: string) => pattern.test(name) })

const FAULTS: Fault[] = [
  {
    plugins: { typo: plugin('', ['tols']) },
    refusal: /1 entry did not activate\n.*pending \(waiting for service: tols\)/,
    lenient: { warning: /typo .*pending \(waiting for service: tols\)/ },
    problems: [['service-missing', 'typo', /cordis.patch.yml:2 .*"tols".*Did you mean "tools"/]],
  },
  {
    plugins: {
      c: plugin('', ['cache']),
      b: plugin(`ctx.provide('cache', {})`, ['database']),
      a: plugin(`if (process.env.NEVER_SET) ctx.provide('database', {})`),
    },
    refusal: /2 entries did not activate/,
    lenient: { warning: /2 entries did not activate/ },
    problems: [['service-missing', 'a', /a started without providing "database".*holds up c, b/]],
  },
  {
    plugins: {
      thrower: plugin(`throw new Error('no licence'); ctx.provide('licence', {})`),
      user: plugin('', ['licence']),
    },
    refusal: /failed to apply loader entry thrower .*no licence/,
    lenient: { warning: /thrower .*no licence/ },
    problems: [['plugin-failed', 'thrower', /thrower.mjs:3 .*no licence.*holds up user/]],
  },
  {
    ...bundle('twice'),
    patches: [{ insert: [{ id: 'twice', name: 'twice' }] }],
    refusal: /duplicate loader entry id: twice/,
    lenient: { warning: /^$/, problems: [['duplicate-row', 'twice', /the bundle twice .*Only the later one runs/]] },
    problems: [['duplicate-row', 'twice', /the bundle twice \(.*patch.yml:2\) and by .*cordis.patch.yml:\d+/]],
  },
  {
    patches: [{ insert: [{ id: 'absent', name: 'dsh-absent' }] }],
    refusal: /failed to import loader entry absent .*Cannot find package/,
    lenient: { warning: /absent .*failed to import.*Cannot find package/ },
    problems: [['module-missing', 'absent', /cordis.patch.yml:\d+ .*dsh-absent is not installed/]],
  },
  {
    ...bundle('unbuilt', '', { main: 'dist/index.js', exports: './dist/index.js' }),
    refusal: /Cannot find module/,
    lenient: { warning: /unbuilt .*failed to import/ },
    problems: [['module-missing', 'unbuilt', /dist\/index.js is missing/]],
  },
  {
    bundles: ['gone'],
    refusal: /cannot resolve profile bundle "gone"/,
    lenient: { warning: /skipping profile bundle "gone"/ },
    problems: [['bundle-broken', 'gone', /package.json:\d+ .*not installed/]],
  },
  {
    files: { '../../cordis.patch.yml': '- id: a\n config: b\n' },
    refusal: /failed to parse patches/,
    problems: [['patch-invalid', null, /home\/cordis.patch.yml:2 /]],
  },
  {
    patches: [{ id: 'agent-lop', disabled: true }],
    problems: [['patch-misaimed', 'agent-lop', /Did you mean "agent-loop"/]],
  },
  {
    plugins: { unparsed: 'export const apply = (' },
    problems: [['import-failed', 'unparsed', /unparsed cannot be imported: Unexpected end of input/]],
  },
  {
    plugins: {
      strict: `import z from '@deepseek-ai/schemastery'\nexport const Config = z.object({ retries: z.number() })\n${plugin()}`,
    },
    patches: [{ id: 'strict', config: { retries: 'many' } }],
    problems: [['config-refused', 'strict', /strict has an invalid config[^]*retries[^]*Correct the row's config/]],
  },
  {
    ...bundle('dated', `\nimport { oldHelper } from '@deepseek-ai/dsh-tools'\n${plugin('oldHelper()')}`, {
      peerDependencies: { '@deepseek-ai/dsh-tools': '^0.0.9' },
    }),
    refusal: /does not provide an export named 'oldHelper'/,
    problems: [
      ['version-mismatch', 'dated', /\^0.0.9 \(this host has 0.1.\d-rc.\d\)/],
      ['export-missing', 'dated', /index.js:2 dated 1.2.3.*\^0.0.9.*oldHelper.*0.1.\d-rc.\d/],
    ],
    lenient: {
      patches: [{ id: 'dated', config: {} }],
      warning: /skipping profile bundle "dated"/,
      problems: [
        ['plugin-skipped', 'dated', /skips the bundle dated 1.2.3.*dsh-tools \^0.0.9.*allow-version dated@1.2.3/],
      ],
    },
  },
  {
    plugins: { stale: `import { oldHelper } from '@deepseek-ai/dsh-tools'\n${plugin('oldHelper()')}` },
    problems: [['export-missing', 'stale', /stale.mjs:1 stale imports oldHelper from @deepseek-ai\/dsh-tools/]],
  },
  {
    files: {
      'local/package.json': { name: 'local', version: '2.0.0', engines: { dsh: '<0.2.0-0' } },
      'local/index.mjs': plugin(),
    },
    patches: [{ insert: [{ id: 'local-row', name: './local/index.mjs' }] }],
    problems: [],
    lenient: {
      warning: /disabling profile plugin row "local-row"/,
      problems: [['plugin-skipped', 'local', /disables the row of local 2.0.0.*DSH <0.2.0-0/]],
    },
  },
  {
    plugins: { hollow: 'export const name = "hollow"' },
    problems: [['import-failed', 'hollow', /invalid plugin/]],
  },
  {
    plugins: { 'tool-1': tool, 'tool-2': tool },
    stock: BASE,
    refusal: /tool "lookup" is already registered/,
    lenient: { warning: /tool "lookup" is already registered/ },
    problems: [['name-conflict', either(/^tool-/), /tool-(\d) and tool-(?!\1)\d .*the tool "lookup"/]],
  },
  {
    plugins: { 'route-1': route, 'route-2': route },
    stock: WEB,
    refusal: /webserver: duplicate exact route "\/hook"/,
    lenient: { warning: /duplicate exact route/ },
    problems: [['name-conflict', either(/^route-/), /route-(\d) and route-(?!\1)\d .*route "\/hook"/]],
  },
  {
    plugins: {
      tuned: `import z from '@deepseek-ai/schemastery'\n${plugin(`ctx.settings.register('tuned', z.object({ retries: z.number() }))`, ['settings'])}`,
    },
    files: { '../../settings.yaml': { tuned: { retries: SECRET } } },
    stock: BASE,
    refusal: /\$.retries expected number but got/,
    lenient: false,
    problems: [['settings-refused', 'tuned', /settings.yaml:2 tuned.retries .*expected number/]],
  },
  {
    files: {
      '../../storages/workspace.json': {
        unit: { name: 'workspace', version: 2 },
        global: null,
        tables: { workspaces: { first: { path: 5, title: SECRET } } },
      },
    },
    stock: WEB,
    refusal: /stored record 'first' in table 'workspaces' does not match its schema/,
    lenient: { warning: /stored record 'first' in table 'workspaces'/ },
    problems: [['storage-refused', 'workspace', /storages\/workspace.json:9 .*record 'first'/]],
  },
  {
    ...bundle('no-client', plugin(), browser),
    stock: WEB,
    refusal: /client-modules: .*failed to compose/,
    problems: [['browser-half-broken', 'no-client', /client.js.* is missing/]],
  },
  {
    ...bundle('wrong-id', plugin(), browser, {
      'client.js': `window.__ModuleLoader__.load({ id: 'other', factory: () => ({}) })`,
    }),
    problems: [['browser-half-broken', 'wrong-id', /client.js:1 .*"other"/]],
  },
  {
    files: {
      '../../.agent-presets/mine/agent.cordis.yml': [{ id: 'tool-cordis', name: '@deepseek-ai/dsh-tool-cordis' }],
    },
    lenient: false,
    problems: [['preset-conflict', '@deepseek-ai/dsh-tool-cordis', /cordis and mine .*dsh-debugger preset copy/]],
  },
]

export function faultsOn({ format }: Release): Fault[] {
  if (format < 4) return FAULTS
  return FAULTS.flatMap(({ lenient, ...fault }) =>
    lenient === false ? [] : { ...fault, ...(lenient?.warning && { refusal: undefined }), ...lenient },
  )
}
