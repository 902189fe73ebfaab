import * as v from 'valibot'
import { Feature } from '../status/index.ts'

/** `plugin` is null where none is to blame, or it is not known. */
export const Problem = v.object({
  kind: v.string(),
  plugin: v.nullable(v.string()),
  message: v.string(),
  fix: v.string(),
})
export type Problem = v.InferOutput<typeof Problem>

/** The MCP fields are there only when the profile turns MCP on. `mcpError` says why `authenticated` is false. */
export const DoctorReport = v.object({
  command: v.literal('doctor'),
  profile: v.string(),
  problems: v.array(Problem),
  /** As the running host reports them, or else the few that the profile's files show. */
  features: v.array(Feature),
  endpoint: v.optional(v.nullable(v.string())),
  tokenFile: v.optional(v.nullable(v.string())),
  authenticated: v.optional(v.boolean()),
  tools: v.optional(v.array(v.string())),
  mcpError: v.optional(v.string()),
})
export type DoctorReport = v.InferOutput<typeof DoctorReport>

const tokenFacts = { profile: v.string(), tokenFile: v.string(), endpoint: v.string(), reloadRequired: v.literal(true) }

export const RotateResult = v.object({ command: v.literal('rotate-token'), ...tokenFacts })
export type RotateResult = v.InferOutput<typeof RotateResult>

export const SetupResult = v.object({
  command: v.literal('setup'),
  ...tokenFacts,
  patchFile: v.string(),
  /** Every level that a client with the token now holds. */
  allowed: v.array(v.string()),
  registeredWith: v.nullable(v.string()),
  /** What any MCP client needs in its own config. */
  clientConfig: v.object({
    mcpServers: v.record(v.string(), v.object({ command: v.string(), args: v.array(v.string()) })),
  }),
  warnings: v.array(v.string()),
})
export type SetupResult = v.InferOutput<typeof SetupResult>

/** `backup` holds a different file that was there before. */
export const SkillInstall = v.object({
  files: v.array(v.object({ path: v.string(), changed: v.boolean(), backup: v.nullable(v.string()) })),
})
export type SkillInstall = v.InferOutput<typeof SkillInstall>
