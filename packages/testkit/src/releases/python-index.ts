/** The user's Python package index, asked as pip would ask it. */
import { run } from '../process.ts'

const DEFAULT_INDEX = 'https://pypi.org/simple/'
const ANSWER_MS = 60_000

async function fromPipConfig(): Promise<string | undefined> {
  const python = process.platform === 'win32' ? 'python' : 'python3'
  const listed = await run(python, ['-m', 'pip', 'config', 'list'], { timeoutMs: 20_000 }).catch(() => undefined)
  const valueIn = (section: string): string | undefined =>
    new RegExp(`^${section}\\.index-url='(.+)'`, 'm').exec(listed?.stdout ?? '')?.[1]
  return valueIn('install') ?? valueIn('global')
}

export class PythonIndex {
  /** Without its user and password, so that it may be printed. */
  readonly url: URL
  readonly #authorization: string | undefined

  constructor(address: string) {
    if (!URL.canParse(address)) throw new Error('The configured Python index is not a URL.')
    this.url = new URL(address.replace(/\/*$/, '/'))
    const { username, password } = this.url
    const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64')
    this.#authorization = username ? `Basic ${login}` : undefined
    Object.assign(this.url, { username: '', password: '' })
  }

  static async configured(): Promise<PythonIndex> {
    const { PIP_INDEX_URL, UV_DEFAULT_INDEX, UV_INDEX_URL } = process.env
    return new PythonIndex(
      PIP_INDEX_URL || UV_DEFAULT_INDEX || UV_INDEX_URL || (await fromPipConfig()) || DEFAULT_INDEX,
    )
  }

  /** Starts the download of one of a project's files. */
  async open(project: string, fileName: string): Promise<Response> {
    const page = await this.#get(new URL(`${project}/`, this.url), AbortSignal.timeout(ANSWER_MS))
    const link = [...(await page.text()).matchAll(/href=["']([^"'#]+)/g)]
      .map(([, href = '']) => new URL(href.replaceAll('&amp;', '&'), page.url))
      .find(({ pathname }) => pathname.endsWith(`/${fileName}`))
    if (!link) throw new Error(`it does not list ${fileName}`)
    return this.#get(link)
  }

  async #get(url: URL, signal?: AbortSignal): Promise<Response> {
    const authorization = url.origin === this.url.origin && this.#authorization
    const headers = { accept: 'text/html, */*;q=0.1', ...(authorization && { authorization }) }
    const response = await fetch(url, { headers, signal })
    if (!response.ok) throw new Error(`it answered ${response.status} for ${url.pathname}`)
    return response
  }
}
