import { types } from 'node:util'
import { attempt } from './attempt.ts'

const SHOWN = 'dsh-debugger.shown'

/** Only the inspector can look behind a proxy. A session in this thread opens no port, and answers before `post` returns. */
function targetText(proxy: object): string | undefined {
  const session = new (process.getBuiltinModule('node:inspector').Session)()
  let text: string | undefined
  session.connect()
  Reflect.set(globalThis, Symbol.for(SHOWN), proxy)
  try {
    session.post('Runtime.evaluate', { expression: `globalThis[Symbol.for('${SHOWN}')]` }, (_error, shown) =>
      session.post(
        'Runtime.getProperties',
        { objectId: shown?.result.objectId ?? '', ownProperties: true },
        (_failure, found) => {
          text = found?.internalProperties?.find(({ name }) => name === '[[Target]]')?.value?.description
        },
      ),
    )
  } finally {
    Reflect.deleteProperty(globalThis, Symbol.for(SHOWN))
    session.disconnect()
  }
  return text
}

/** A function as its file has it. Cordis keeps each listener behind a proxy, which hides that. */
export function functionText(callback: unknown): string | undefined {
  if (typeof callback !== 'function') return undefined
  return attempt(() => (types.isProxy(callback) ? targetText(callback) : Function.prototype.toString.call(callback)))
}
