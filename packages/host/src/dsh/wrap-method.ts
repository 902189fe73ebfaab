/** Puts `wrap`'s method around an object's own until the returned function is called. */
export function wrapMethod<Name extends string, Args extends unknown[], Result>(
  target: Record<Name, (...args: Args) => Result>,
  name: Name,
  wrap: (this: unknown, inner: () => Result, ...args: Args) => Result,
): () => void {
  const inner = target[name]
  const own = Object.getOwnPropertyDescriptor(target, name)
  let isOn = true
  function wrapped(this: unknown, ...args: Args): Result {
    return isOn ? wrap.call(this, () => inner.apply(this, args), ...args) : inner.apply(this, args)
  }
  Object.defineProperty(target, name, { value: wrapped, configurable: true, writable: true })
  return () => {
    // Another method may have been put around ours since.
    isOn = false
    if (target[name] !== wrapped) return
    if (own) Object.defineProperty(target, name, own)
    else Reflect.deleteProperty(target, name)
  }
}
