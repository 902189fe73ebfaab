export const name = 'late-thrower'

export function apply() {
  setTimeout(() => {
    throw new TypeError('helper is not a function')
  }, 10)
}
