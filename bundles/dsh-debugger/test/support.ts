import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { CLI_BIN, succeeded, type Finished, type WebHost } from '@dsh-debugger/testkit'
import { onTestFinished } from 'vitest'

export const json = (finished: Finished) => JSON.parse(succeeded(finished))

/** The error of a command that had to fail in the documented way: exit 1, and one line on stderr alone. */
export function errorOf({ code, stdout, stderr }: Finished) {
  if (code !== 1 || stdout || stderr.trimEnd().includes('\n'))
    throw new Error(`Not a one-line error: ${code} ${stdout} ${stderr}`)
  return JSON.parse(stderr).error
}

export const census = async (host: WebHost) =>
  (await fetch(`${host.url}/census`, { headers: { connection: 'close' } })).json()

export const isListening = (url: string) =>
  fetch(url).then(
    () => true,
    () => false,
  )

/** Calls a method of `/api/trajectory-debug/rpc`, and throws its error. */
export const workbench = (host: WebHost) => async (method: string, params: object) => {
  const response = await host.fetch(`/api/trajectory-debug/rpc`, {
    method: 'POST',
    body: JSON.stringify({ method, params }),
  })
  const { ok, value, error } = await response.json()
  if (!ok) throw new Error(`${error.code} ${error.message}`)
  return value
}

/** A finding with its evidence as fields of its own. */
export const flatFinding = ({ evidence, ...finding }) => ({
  ...finding,
  ...Object.fromEntries(evidence.map(({ field, value }) => [field, value])),
})

/** A request without the time of day, which DSH's web profile tells the model at each turn. */
export const timeless = (body: object) => JSON.parse(JSON.stringify(body).replace(/(Time sampled [^:]*: )[^"]*/g, '$1'))

/** A patch row for one of the plugins in `test/plugins`. */
export const testPlugin = (id: string, config?: object) => ({
  id,
  name: join(import.meta.dirname, 'plugins', `${id}.mjs`),
  config,
})

/** Stops a probe collector when the test ends. */
export const stopAtEnd = (config: string) =>
  onTestFinished(() => void spawnSync(process.execPath, [CLI_BIN, 'probe', 'stop', '--config', config]))
