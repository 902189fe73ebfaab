/** Another plugin's files may be anything, and a fault of ours must not follow from one of its own. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
