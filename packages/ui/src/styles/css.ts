/** Marks a string as CSS, which makes editors colour it and the formatter format it. */
export const css = String.raw
