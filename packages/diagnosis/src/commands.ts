/** What a shell command's exit code can be trusted to say. */

const MAX_LENGTH = 4000
/** Flags with which a check passes without checking. */
const LENIENT =
  /(?:^|\s)--?(?:passWithNoTests|pass-with-no-tests|if-present|exit-zero|no-verify|dry-run|collect-only|ignore-errors|no-fail|no-error-on-unmatched-pattern|DskipTests|Dmaven\.test\.\S+|updateSnapshot|update-snapshots?|help|version)(?=[\s=]|$)/
/** Before a command, these make it another, or decide whether it runs. */
const SETS_THE_SCENE =
  /\|\||[#`]|\(\s*\)|(?:^|[;&\n]\s*)(?:cd|pushd|export|alias|function|exit|exec|trap|set|source|if|\.|\w+=\S*)(?=\s|;|$)/

const unquoted = (command: string): string => command.slice(0, MAX_LENGTH).replace(/'[^']*'|"[^"]*"/g, "''")

/** Without what changes nothing: spacing, where the output goes, a change into the folder that it runs in. */
export function plainCommand(command: string, workspace?: string): string {
  const moved =
    workspace && workspace.length > 1 ? command.replaceAll(`${workspace}/`, '').replaceAll(workspace, '.') : command
  return moved
    .slice(0, MAX_LENGTH)
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?2>&1/g, '')
    .replace(/^ ?cd ["']?\.?\/?["']? ?(?:&&|;) ?/, '')
    .replace(/(?<= )\.\//g, '')
    .replace(/[\s;]+$/, '')
    .trim()
}

/** Whether it exits 0 even where the program in it fails. */
export function hidesFailure(command: string): boolean {
  const bare = plainCommand(unquoted(command)).replace(/<<[^]*/, '')
  const last = bare.split(/[;\n]/).at(-1) ?? ''
  const endsInFiller =
    bare !== last && /^\s*(?:true|:|exit|echo|printf|ls|cat|pwd|tail|head|fi|done)(?:\s|$)/.test(last)
  const isPiped = /\|/.test(last) && !(bare.includes('pipefail') && !last.includes('||'))
  const isWrapped = /\b(?:ba|z)?sh -l?c /.test(bare) && /\|| true\b|exit 0/.test(command.slice(0, MAX_LENGTH))
  return endsInFiller || isPiped || isWrapped || /^\s*!|(?<!&)&\s*$/.test(last) || LENIENT.test(bare)
}

/** Whether an exit code of 0 from `later` shows that `blamed` passed. Both are plain. */
export function runsInFull(later: string, blamed: string): boolean {
  const at = later.lastIndexOf(blamed)
  if (at < 0) return false
  const [before, after] = [unquoted(later.slice(0, at)), unquoted(later.slice(at + blamed.length))]
  const startsCleanly = !before || (/(?:&&|[;\n]) ?$/.test(before) && !SETS_THE_SCENE.test(before))
  return startsCleanly && (!after || (/^ ?&&/.test(after) && !/[|;\n]|(?<!&)&\s*$/.test(after)))
}
