import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  DebuggerError,
  DEFAULT_MCP_PORT,
  isLoopbackHostname,
  mcpEndpoint,
  systemCodeOf,
  TOKEN_PATTERN,
} from '@dsh-debugger/protocol'
import { readTokenFile } from '@dsh-debugger/protocol/token'
import * as v from 'valibot'
import { parseDocument } from 'yaml'
import type { CliApp, GlobalFlags } from './app.ts'

export interface Connection {
  endpoint: URL
  token?: string
}

const ROW_ID = 'dsh-debugger'
const PATCH_FILE = 'cordis.patch.yml'

const ConfiguredRow = v.object({ id: v.literal(ROW_ID), config: v.nonOptional(v.unknown()) })
const McpConfig = v.object({
  mcp: v.object({
    enabled: v.literal(true),
    port: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535)), DEFAULT_MCP_PORT),
    token: v.optional(v.string()),
    tokenFile: v.optional(v.string()),
  }),
})

const misconfigured = (message: string): DebuggerError => new DebuggerError('invalid-connection-config', message)

async function patchRows(file: string): Promise<unknown[]> {
  const source = await readFile(file, 'utf8').catch((error: unknown) => {
    if (systemCodeOf(error) === 'ENOENT') return ''
    throw misconfigured(`${file} cannot be read (${systemCodeOf(error)}).`)
  })
  // A `!!js` value is code for the host to run. Here it is unknown, and must not be taken for a token.
  const document = parseDocument(source, { customTags: [{ tag: 'tag:yaml.org,2002:js', resolve: () => undefined }] })
  // The parser's own message quotes the line, which may hold the token.
  const [error] = document.errors
  if (error) throw misconfigured(`${file} is not valid YAML at line ${error.linePos?.[0].line}.`)
  const rows: unknown = document.toJS()
  return Array.isArray(rows) ? rows : []
}

/** Reads our row as DSH does: the home's layer over the profile's, and a row's config replaced whole. */
async function fromProfile(home: string, profile: string): Promise<{ endpoint: string; token?: string }> {
  const profilePatch = join(home, 'profiles', profile, PATCH_FILE)
  const rows = [...(await patchRows(profilePatch)), ...(await patchRows(join(home, PATCH_FILE)))]
  const config = v.safeParse(McpConfig, rows.findLast((row) => v.is(ConfiguredRow, row))?.config)
  if (config.success) {
    const { port, token, tokenFile } = config.output.mcp
    return { endpoint: mcpEndpoint(port), token: tokenFile === undefined ? token : await readTokenFile(tokenFile) }
  }
  const key = v.getDotPath(config.issues[0]) ?? 'mcp'
  throw misconfigured(
    key === 'mcp' || key === 'mcp.enabled'
      ? `MCP is off in the ${profile} profile. Add - { id: ${ROW_ID}, config: { mcp: { enabled: true } } } to ${profilePatch}, or give --endpoint.`
      : `${key} in the ${profile} profile does not say how to connect. Give --endpoint and --token.`,
  )
}

/** A flag wins over the environment, and `--profile` is a flag. */
export async function resolveConnection(app: CliApp, flags: GlobalFlags): Promise<Connection> {
  const env = flags.profile === undefined ? process.env : {}
  const given = flags.endpoint ?? (env.DSH_CORDIS_DEBUG_ENDPOINT || undefined)
  const found =
    given === undefined ? await fromProfile(await app.resolveHome(flags), flags.profile ?? 'web') : { endpoint: given }
  return connectionTo(found.endpoint, flags.token ?? (env.DSH_CORDIS_DEBUG_TOKEN || found.token))
}

export function connectionTo(address: string, token?: string): Connection {
  const endpoint = URL.parse(address)
  if (
    !endpoint ||
    !/^https?:$/.test(endpoint.protocol) ||
    !isLoopbackHostname(endpoint.hostname) ||
    endpoint.username ||
    endpoint.password
  ) {
    throw misconfigured(`The endpoint must be an http URL on loopback, such as ${mcpEndpoint(DEFAULT_MCP_PORT)}.`)
  }
  if (token !== undefined && !TOKEN_PATTERN.test(token))
    throw misconfigured('A token is printable ASCII with no space.')
  return { endpoint, token }
}
