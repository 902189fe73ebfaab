/** The token file, which the server and its clients must read alike. Node only. */
import { readFile, stat } from 'node:fs/promises'
import { isAbsolute } from 'node:path'
import { TOKEN_PATTERN } from './endpoint.ts'
import { DebuggerError, systemCodeOf } from './errors.ts'

const MAX_FILE_BYTES = 4096

export async function readTokenFile(path: string): Promise<string> {
  const refusal = (reason: string): DebuggerError =>
    new DebuggerError('invalid-connection-config', `The token file ${path} ${reason}.`)
  const unreadable = (error: unknown): never => {
    throw refusal(systemCodeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${systemCodeOf(error)})`)
  }

  if (!isAbsolute(path)) throw refusal('must be given as an absolute path')
  const file = await stat(path).catch(unreadable)
  if (!file.isFile() || file.size > MAX_FILE_BYTES) throw refusal(`must be a file of at most ${MAX_FILE_BYTES} bytes`)
  if (process.platform !== 'win32' && file.mode & 0o077) throw refusal('is open to other users: chmod 600 it')
  const token = (await readFile(path, 'utf8').catch(unreadable)).trim()
  if (!TOKEN_PATTERN.test(token)) throw refusal('must hold one token, in printable ASCII with no space')
  return token
}
