const STRINGS = /(['"`])(?:\\.|(?!\1)[^\\])*\1/g
/** Called on a value of the program's own, and not on a copy such as `[...list]` or `list.slice()`. */
const MUTATOR =
  /(?<=\w\??\.)(?:push|pop|popleft|shift|unshift|splice|sort|reverse|fill|append|extend|insert|remove|delete|clear|next|read|readline)\(/

/** What in a field plainly changes the program. `operators` are the language's own. What a function does is not known. */
export function sideEffectIn(expression: string, operators: RegExp): string | undefined {
  const code = expression.replace(STRINGS, '""')
  return (operators.exec(code) ?? MUTATOR.exec(code))?.[0].replace(/\($/, '()').trim()
}
