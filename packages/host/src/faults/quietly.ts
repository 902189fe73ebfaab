/** For what runs inside another plugin's call, and reads values that any plugin may have shaped. */
export function quietly(note: () => void): void {
  try {
    note()
  } catch {
    // The call that we watch must go on as it would have.
  }
}
