import * as v from 'valibot'

/**
 * Where in a plugin's code something is. `file` is relative to the installed package, and whole for a plugin that is a
 * bare file. With a source map, it and `line` are the source's. What is not known is left out.
 */
export const Site = v.object({
  version: v.optional(v.string()),
  file: v.optional(v.string()),
  line: v.optional(v.number()),
})
export type Site = v.InferOutput<typeof Site>

/** `stack` has an error's frames without its text, and no folder above a package. */
export const TracedSite = v.object({ ...Site.entries, stack: v.optional(v.array(v.string())) })
export type TracedSite = v.InferOutput<typeof TracedSite>
