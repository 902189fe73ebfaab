import { randomUUID } from 'node:crypto'
import { Stack } from '@dsh-debugger/testkit'
import { testPlugin } from '../support.ts'

/** A real host of the release under test, in which a function can be run against the port's services. */
export class Port {
  readonly #path = `/${randomUUID()}`
  readonly stack = new Stack({
    plugins: [testPlugin('run-in-host', { path: this.#path })],
  })

  /** `work` is sent as source, so it sees only its arguments. `kept` lasts from one call to the next. */
  readonly run = async (work: (port, kept, ...args) => unknown, ...args: unknown[]) => {
    const body = JSON.stringify({ source: String(work), args })
    const { value, error } = await (await this.stack.host.fetch(this.#path, { method: 'POST', body })).json()
    if (error) throw new Error(`${error.code}: ${error.message}`)
    return value
  }
}
