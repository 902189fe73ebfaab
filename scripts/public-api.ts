import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Manifest } from './public-packages.ts'

const DECLARATION = /^export (?:declare )?(?:abstract )?(const|function|class|interface|type) (\w+)/
const REEXPORT = /^export (?:type )?(?:\* |\{([^}]*)\} )from '(.+)'/

/** What a declaration file exports, by name. A constant is given by its name alone: a schema's type runs to pages. */
function declarationsOf(file: string): [name: string, text: string][] {
  const source = readFileSync(file, 'utf8').replace(/\/\*\*[^]*?\*\//g, '')
  return source.split(/\n(?=[a-z])/).flatMap((statement): [string, string][] => {
    const text = statement.replace(/\s+/g, ' ').trim()
    const [, kind, name] = DECLARATION.exec(text) ?? []
    if (name) return [[name, kind === 'const' ? `const ${name}` : text.replace(/^export (declare )?/, '')]]
    const [, list, from] = REEXPORT.exec(text) ?? []
    if (!from) return []
    const names = list?.split(',').map(
      (one) =>
        one
          .trim()
          .replace(/^type /, '')
          .split(' ')[0] ?? '',
    )
    if (!from.startsWith('.')) return (names ?? ['*']).map((one) => [one, `${one} from ${from}`])
    const all = declarationsOf(join(dirname(file), from.replace(/\.[jt]sx?$/, '.d.ts')))
    return all.filter(([one]) => names?.includes(one) ?? true)
  })
}

/** A built package's exports, one a line. */
export function publicApiOf({ folder, name, exports }: Manifest): string {
  const sections = Object.entries(exports).map(([subpath, target]) => {
    const declared = typeof target === 'string' ? [] : declarationsOf(join(folder, target.types))
    return [`# ${name}${subpath.slice(1)}`, ...declared.map(([, text]) => text).sort()].join('\n')
  })
  return `${sections.join('\n\n')}\n`
}
