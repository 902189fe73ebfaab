import { createHash } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { zipSync } from 'fflate'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { closeServer, listenOnLoopback } from '../ports.ts'
import { installWheel, wheelExecutable, wheelFileName } from './wheel.ts'

const wheel = { version: '9.9', sha256: {} }
const asked: string[] = []
let [cache, bytes, port] = ['', new Uint8Array(), 0]

const index = createServer(({ url, headers }, response) => {
  asked.push(`${url} ${atob(headers.authorization?.slice(6) ?? '')}`)
  if (url === '/simple/deepseek-harness-runtime-bin/')
    response.end(`<a href="../../files/${wheelFileName(wheel)}#sha256=0">it</a>`)
  else if (url!.startsWith('/files/')) response.end(bytes)
  else response.writeHead(404).end()
})

beforeEach(async () => {
  cache = mkdtempSync(join(tmpdir(), 'dsh-debugger-cache-'))
  port = await listenOnLoopback(index)
  asked.length = 0
  vi.stubEnv('XDG_CACHE_HOME', cache).stubEnv('PIP_INDEX_URL', `http://me:s%40cret@127.0.0.1:${port}/simple`)
  vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  const path = relative(cache, wheelExecutable(wheel)).split(/[\\/]/).slice(2).join('/')
  bytes = zipSync({ [path]: Buffer.from('the program') })
  wheel.sha256 = { [`${process.platform}-${process.arch}`]: createHash('sha256').update(bytes).digest('hex') }
})
afterEach(async () => {
  vi.unstubAllEnvs().restoreAllMocks()
  await closeServer(index)
  rmSync(cache, { recursive: true })
})

test('the wheel comes from the configured index, with its login and a progress bar, and only once', async () => {
  expect(readFileSync(await installWheel(wheel), 'utf8')).toBe('the program')
  await installWheel(wheel)
  expect(asked).toEqual(['/simple/deepseek-harness-runtime-bin/ me:s@cret', `/files/${wheelFileName(wheel)} me:s@cret`])
  expect(process.stderr.write).toHaveBeenCalledWith(expect.stringMatching(/Fetching DSH 9.9 \[#+\]/))
})

test('a file with another hash is refused, and nothing is kept', async () => {
  bytes = zipSync({ other: Buffer.from('something else') })
  await expect(installWheel(wheel)).rejects.toThrow('does not have the SHA-256')
  expect(readdirSync(cache)).toEqual([])
})

test('an index that lacks it is named, without its password', async () => {
  vi.stubEnv('PIP_INDEX_URL', `http://me:secret@127.0.0.1:${port}/empty`)
  await expect(installWheel(wheel)).rejects.toThrow(
    `DSH 9.9 could not be fetched from the Python index http://127.0.0.1:${port}/empty/: it answered 404`,
  )
})
