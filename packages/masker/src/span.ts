/** A part of a text that is to be masked. */
export interface Span {
  start: number
  end: number
  kind: string
  /** It may well be a name, so it is not looked for anywhere else. */
  isLocal?: boolean
  /** The secret, where the span is another spelling or a part of it. */
  value?: string
}

/** Each takes linear time: a run of characters is bounded, or is entered only at its start, or is consumed once entered. */
export type Rule = (text: string) => Iterable<Span>

/** Of the first group that took part, or else of the whole match. The pattern has the flags `d` and `g`. */
export function matching(kind: string, pattern: RegExp, isHarmless?: (value: string) => boolean): Rule {
  return function* (text) {
    if (text.search(pattern) < 0) return
    for (const { indices } of text.matchAll(pattern)) {
      const [start, end] = indices?.slice(1).find(Boolean) ?? indices?.[0] ?? [0, 0]
      if (!isHarmless?.(text.slice(start, end))) yield { start, end, kind }
    }
  }
}
