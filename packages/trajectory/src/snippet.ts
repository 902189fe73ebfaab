/** The start of a text, never cut inside a surrogate pair. */
export function snippet(text: string, length = 200): string {
  if (text.length <= length) return text
  const endsInPair = (text.charCodeAt(length - 1) & 0xfc00) === 0xd800
  return text.slice(0, endsInPair ? length - 1 : length)
}
