/** The start of a text, never cut inside a surrogate pair. */
export function snippet(text: string, length = 200): string {
  // A slice alone would keep the whole text alive for as long as the row is.
  return text.length <= length ? text : structuredClone(text.slice(0, length).replace(/[\ud800-\udbff]$/, ''))
}
