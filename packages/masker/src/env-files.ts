/** Whatever its name, a long value in a `.env` file is taken for a secret. */
import { isPath, isReference, looksMadeUp, looksRandom } from './values.ts'

const LONG = 12
const ENV_FILE =
  /(?<!process|meta|Deno|Bun|this|self|os)\.env(?:rc)?(?![\w(]|\.(?:example|sample|template|dist)\b|\.[A-Z])/
/** After a line number, a file's name or a diff's sign, if a tool put one there. */
const SETTING = /(?:^|[\s:|→>"'+#-])(?:[A-Za-z_][\w.]{0,100}=|[A-Z][A-Z\d_]{1,100} {0,20}= {0,20})(?!=)(.*)/
const FILE_HEADING = /^(?:==> )?\S*\.\w+:?(?: <==)?$/

export const namesEnvFile = (text: string): boolean => text.includes('.env') && ENV_FILE.test(text)

function valueIn(line: string): string {
  const rest = SETTING.exec(line)?.[1]?.trim() ?? ''
  const [, , quoted] = /^(\\?["'`])(.*?)(?:\1|$)/.exec(rest) ?? []
  return quoted ?? rest.replace(/\s#.*|\\?"[,}\]].*|<\/\w+>$|"$/, '').trim()
}

const isLong = (value: string): boolean =>
  (value.length >= LONG || (value.length >= 8 && looksMadeUp(value))) && !isPath(value) && !isReference(value)

/** A file, a variable's name or a time, as a command prints them beside the values. */
const NO_VALUE =
  /^(?:[\w@./\\-]*\.[a-z]{1,5}(?::\d+){0,2}:?|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+[=:]?|node_modules\/?|\d{4}-\d\d-\d\dT[\d:.+Z-]+|[-dl][rwxst-]{9}.?|[\W_]+)$/

/** What may be a value in the output of a command that named such a file. `cut`, `awk` and programs drop the names. */
export function bareValuesIn(text: string): string[] {
  const isValue = (word: string): boolean => isLong(word) && !NO_VALUE.test(word) && !namesEnvFile(word)
  return text.split(/\r?\n|(?:\\r)?\\n/).flatMap((line) => {
    const words = line.split(/[\s"'`,;|]+|\\[t"]/).map((word) => word.replace(/^[^=]*=(?=[^=])|^\d+[:→]/, ''))
    const inner = words.filter(isValue).flatMap((word) => word.match(/[\w+/-]{12,}/g) ?? [])
    const alone = line.trim().replace(/^(["'])(.*)\1$/, '$2')
    return [
      ...(/\s|=[^=]|^[<{[]|^\d+[:→]/.test(alone) ? [] : [alone]),
      ...words.filter((word) => word.length >= LONG && looksMadeUp(word) && !/[(<[{]/.test(word)),
      ...inner.filter(looksRandom),
    ].filter(isValue)
  })
}

/** With `isWhole` all of the text came from such a file. Otherwise only the lines that a search lists under one did. */
export function envValuesIn(text: string, isWhole: boolean): string[] {
  if (!isWhole && !namesEnvFile(text)) return []
  const lines = text.split(/\r?\n|(?:\\r)?\\n/)
  let isUnderFile = false
  const values = lines.map((line) => {
    if (FILE_HEADING.test(line.slice(0, 500)) && !line.includes('=', 4)) isUnderFile = namesEnvFile(line)
    else if (!line) isUnderFile = false
    const source = /^[^\s=]{0,500}[:-]/.exec(line)?.[0] ?? ''
    return isWhole || isUnderFile || namesEnvFile(source) ? valueIn(line) : ''
  })
  // `grep NAME .env | cut -d= -f2` prints a value alone.
  const alone =
    isWhole && lines.length <= 3
      ? lines.filter((line) => looksRandom(line) && !/=.*[^=]|\.env/.test(line.slice(0, 500)))
      : []
  return [...values, ...alone].filter(isLong)
}
