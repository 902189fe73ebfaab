import { readFile, stat } from 'node:fs/promises'
import { DebuggerError, systemCodeOf } from '@dsh-debugger/protocol'
import * as v from 'valibot'

const token = v.pipe(v.string(), v.regex(/^[\w-]{43}$/))

const CollectorConfig = v.object({
  configVersion: v.literal(1),
  eventSchemaVersion: v.literal(1),
  sessionId: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  adminToken: token,
  ingestToken: token,
  bindAddress: v.string(),
  // The admin token goes nowhere else.
  controlUrl: v.pipe(v.string(), v.regex(/^http:\/\/127\.0\.0\.1:\d+$/)),
  ingestUrls: v.array(v.string()),
  port: v.number(),
  processId: v.number(),
  sessionDirectory: v.string(),
  eventsFile: v.string(),
})
export type CollectorConfig = v.InferOutput<typeof CollectorConfig>

const MAX_CONFIG_BYTES = 65_536

export async function readCollectorConfig(path: string): Promise<CollectorConfig> {
  const refusal = (reason: string): DebuggerError =>
    new DebuggerError('invalid-connection-config', `The collector's config ${path} ${reason}.`)
  const file = await stat(path).catch((error: unknown) => {
    throw refusal(systemCodeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${systemCodeOf(error)})`)
  })
  if (!file.isFile() || file.size > MAX_CONFIG_BYTES) throw refusal('must be a file of at most 64 KiB')
  if (process.platform !== 'win32' && file.mode & 0o077) throw refusal('is open to other users: chmod 600 it')
  const parsed = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), CollectorConfig), await readFile(path, 'utf8'))
  // An issue's own message would quote the file, tokens included.
  if (!parsed.success) throw refusal(`has no valid ${v.getDotPath(parsed.issues[0]) ?? 'JSON'}`)
  return parsed.output
}
