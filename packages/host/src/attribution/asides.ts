/** Model requests that are no step, such as a plugin's own or one for a title. They are billed, and no log has them. */
import type { Context } from '@deepseek-ai/cordis'
import {
  callerFiles,
  fiberOfService,
  mountWhenReady,
  originalOf,
  originOf,
  type AddedRows,
} from '@dsh-debugger/cordis-internals'
import { isBuiltIn, type Aside, type Plugin } from '@dsh-debugger/protocol/sessions'
import { usageIn } from '@dsh-debugger/session-log/seeds'
import { dshService, neededService } from '../dsh/services.ts'
import { hasMethods } from '../dsh/shapes.ts'
import { wrapMethod } from '../dsh/wrap-method.ts'
import { quietly } from '../faults/quietly.ts'
import { pluginOf } from './owners.ts'

interface Request {
  provider?: string
  model?: string
  sessionId?: string
  purpose?: string
}

type Stream = AsyncIterable<object>
type Streamer = Record<'stream' | 'streamWithRegistration', (request: Request) => Stream>

/** With no session, the request belongs to none. */
export type NoteAside = (sessionId: string | undefined, aside: Aside) => void

const IN_LLM = /[\\/]@deepseek-ai[\\/]dsh-llm[\\/]/

async function* metered(stream: Stream, end: (usage: Aside['usage'], hasFailed: boolean) => void): Stream {
  let usage: Aside['usage']
  let hasFailed = false
  try {
    for await (const chunk of stream) {
      quietly(() => {
        usage = usageIn(chunk) ?? usage
        hasFailed ||= Object(chunk).reason?.kind === 'error'
      })
      yield chunk
    }
  } finally {
    quietly(() => end(usage, hasFailed))
  }
}

/** A step's stream is passed on untouched. */
export function noteAsides(ctx: Context, added: AddedRows, note: NoteAside): void {
  function askerOf(service: unknown): Plugin | null {
    const frames = added.size ? callerFiles().filter(({ file }) => !IN_LLM.test(file)) : []
    const fiber = added.calling(frames) ?? fiberOfService(service)
    return fiber ? pluginOf(originOf(fiber)) : null
  }
  function watch(this: unknown, inner: () => Stream, request: Request): Stream {
    const { provider, model, sessionId, purpose } = Object(request)
    const caller = fiberOfService(this)
    // Only DSH's loop freezes its requests, so no stack need be taken of a step.
    if (sessionId && !purpose && Object.isFrozen(request) && caller && !added.include(caller)) return inner()
    // A compaction's usage is in the log.
    const owner = purpose === 'compaction' ? undefined : askerOf(this)
    const isStep = sessionId !== undefined && purpose === undefined && (!owner || isBuiltIn(owner))
    if (owner === undefined || isStep) return inner()
    const session = sessionId ?? dshService(ctx, 'agents')?.currentInitiator?.()?.session.id
    const aside = { owner, purpose: typeof purpose === 'string' ? purpose : null, provider, model, at: Date.now() }
    return metered(inner(), (usage, hasFailed) => void ((usage || !hasFailed) && note(session, { ...aside, usage })))
  }
  mountWhenReady(ctx, {
    name: 'debugger-aside-notes',
    inject: ['llm'],
    *apply(ready) {
      const llm = originalOf(neededService<'llm', Streamer>(ready, 'llm'))
      // The first also carries a call that was prepared beforehand.
      const method = hasMethods(llm, 'streamWithRegistration') ? 'streamWithRegistration' : 'stream'
      yield wrapMethod<typeof method, [Request], Stream>(llm, method, watch)
    },
  })
}
