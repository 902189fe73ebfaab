/** What a request had that its session's log does not hold, so that its body can be printed whole. */
import type { Context } from '@deepseek-ai/cordis'
import { mountWhenReady, originalOf } from '@dsh-debugger/cordis-internals'
import { PACKAGES_FIELD, UPLOAD_FIELD, UploadRange, type RequestNote } from '@dsh-debugger/protocol/sessions'
import * as v from 'valibot'
import type { Session } from '../dsh/agents.ts'
import { neededService } from '../dsh/services.ts'
import { hasMethods } from '../dsh/shapes.ts'
import { wrapMethod } from '../dsh/wrap-method.ts'
import type { SessionNotes } from './session-notes.ts'

const SERVICE = 'deepseekLlmApiExtensions'

interface Request {
  body: { stream_options?: unknown; messages: { role: string; content: string | { type: string }[] }[] }
  sessionId?: string
  /** Absent for a step's. */
  purpose?: string
}

type Fields = Record<string, unknown>

/** Gathers the fields that plugins add to the DeepSeek adapter's body. */
interface Extensions {
  prepare(request: Request): Promise<{ fields: Fields }>
}

export interface Noted {
  notes: SessionNotes
  session: Session
}

function toolUpdatesIn({ body }: Request): RequestNote['toolUpdates'] {
  const blocks = body.messages
    .filter(({ role }) => role === 'system')
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
  return (['addition', 'removal'] as const).filter((kind) => blocks.some(({ type }) => type === `tool_${kind}`))
}

function note({ notes, session }: Noted, seq: number, request: Request, fields: Fields): void {
  const upload = v.safeParse(UploadRange, fields[UPLOAD_FIELD])
  if (fields[PACKAGES_FIELD]) notes.note({ type: 'packages', value: fields[PACKAGES_FIELD] })
  notes.note({
    type: 'request',
    seq,
    format: session.header.version,
    wire: request.body.stream_options ? 'chat' : 'messages',
    // Only names: what a third party adds may be a secret.
    fields: Object.keys(fields),
    upload: upload.success ? upload.output : undefined,
    toolUpdates: toolUpdatesIn(request),
  })
}

type Find = (sessionId: string) => Noted | undefined

/** No event shows these fields, so the method that gathers them is watched. Its answer is passed on untouched. */
function watch(extensions: Extensions, find: Find, onError: (error: unknown) => void): () => void {
  return wrapMethod(extensions, 'prepare', (prepare, request) => {
    const noted = request.purpose === undefined ? find(request.sessionId ?? '') : undefined
    if (!noted) return prepare()
    const { seq } = noted.session
    const prepared = prepare()
    Promise.resolve(prepared)
      .then(
        ({ fields }) => note(noted, seq, request, fields),
        () => {},
      )
      .catch(onError)
    return prepared
  })
}

/** On a host whose DeepSeek adapter takes such fields. */
export function noteRequests(ctx: Context, find: Find, onError: (error: unknown) => void): void {
  mountWhenReady(ctx, {
    name: 'debugger-request-notes',
    inject: [SERVICE],
    *apply(ready) {
      const extensions = originalOf(neededService<typeof SERVICE, Extensions>(ready, SERVICE))
      if (hasMethods(extensions, 'prepare')) yield watch(extensions, find, onError)
    },
  })
}
