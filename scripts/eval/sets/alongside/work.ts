import { bash, read, type Reply } from '@dsh-debugger/testkit'
import type { Random } from '../../case.ts'

export const MODULES = ['parser', 'ledger', 'router', 'mailer', 'render', 'quota']

export const FILES: Record<string, string> = {
  'README.md': `# shop\n\nModules: ${MODULES.join(', ')}.\n`,
  'broken.mjs': 'console.log("1 failing")\nprocess.exitCode = 1\n',
  'slow.mjs': 'setTimeout(() => console.log("done"), Number(process.argv[2] ?? 120_000))\n',
  ...Object.fromEntries(
    MODULES.flatMap((name) => [
      [`src/${name}.mjs`, `export const ${name} = 1\n`],
      [`test/${name}.mjs`, `import { ${name} } from '../src/${name}.mjs'\nprocess.exitCode = ${name} === 2 ? 0 : 1\n`],
    ]),
  ),
}

export const call = (name: string, args: object | string): Reply => ({ calls: [{ name, args }] })
export const run = (command: string): Reply => ({ calls: [bash(command)] })
export const open = (path: string): Reply => ({ calls: [read(path)] })
export const fix = (name: string): Reply =>
  call('edit', { file_path: `src/${name}.mjs`, old_string: '= 1', new_string: '= 2' })

const LOOKS: ((name: string) => Reply[])[] = [
  (name) => [open(`src/${name}.mjs`)],
  (name) => [{ calls: [read(`src/${name}.mjs`), read(`test/${name}.mjs`)] }],
  (name) => [run(`grep -rn ${name} src`), run(`wc -l test/${name}.mjs`)],
  (name) => [call('glob', { pattern: `**/${name}.*` })],
  (name) => [call('write', { file_path: `notes/${name}.md`, content: `About ${name}.\n` })],
]
const repair = (name: string): Reply[] => [
  run(`node test/${name}.mjs`),
  open(`src/${name}.mjs`),
  fix(name),
  run(`node test/${name}.mjs`),
]

/** One healthy piece of work on each of these modules. */
export function healthyWork(random: Random, modules: string[], { mayRun = true } = {}): Reply[] {
  return modules.flatMap((name) => random.pick(mayRun ? [...LOOKS, repair, repair] : LOOKS)(name))
}
