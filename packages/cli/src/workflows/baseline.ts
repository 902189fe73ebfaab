import { readFile, stat } from 'node:fs/promises'
import { DebuggerError, systemCodeOf } from '@dsh-debugger/protocol'
import * as v from 'valibot'

const MAX_MIB = 64
const Baseline = v.looseObject({ digest: v.string() })

/** The decoder drops a byte order mark. PowerShell's `>` writes UTF-16. */
function decode(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes)
}

/** Only the host can tell whether the checkpoint is whole. */
export async function readBaseline(path: string): Promise<Record<string, unknown>> {
  const refusal = (reason: string): DebuggerError =>
    new DebuggerError('invalid-baseline', `${path} ${reason}. Make a baseline with: checkpoint --output FILE`)
  const unreadable = (error: unknown): never => {
    throw refusal(systemCodeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${systemCodeOf(error)})`)
  }

  if ((await stat(path).catch(unreadable)).size > MAX_MIB << 20) throw refusal(`is larger than ${MAX_MIB} MiB`)
  const text = decode(await readFile(path).catch(unreadable))
  if (!text.trim()) throw refusal('is empty')
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text)
  if (!json.success) throw refusal('is not JSON, or is cut short')
  if (!v.is(Baseline, json.output)) throw refusal('is not a checkpoint')
  return json.output
}
