/**
 * DSH turns what a tool or a guard throws into the text of a result, and says nothing of which guard refused. So for the
 * moment in which it calls an added plugin's, ours stands in its place.
 */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import {
  functionText,
  literal,
  mountWhenReady,
  originalOf,
  originOf,
  siteOf,
  siteOfError,
} from '@dsh-debugger/cordis-internals'
import type { Site } from '@dsh-debugger/protocol/runtime'
import { OUTSIDE_LISTENERS } from '@dsh-debugger/protocol/sessions'
import type { Attribution } from '../attribution/attribution.ts'
import type { Named } from '../attribution/owners.ts'
import { neededService } from '../dsh/services.ts'
import { hasMethods } from '../dsh/shapes.ts'
import type { Execution } from '../dsh/tools.ts'
import { wrapMethod } from '../dsh/wrap-method.ts'
import type { Deed } from './deed.ts'
import { quietly } from './quietly.ts'

export type Did = (sessionId: string | undefined, deed: Deed, isBeforeStep?: boolean) => void

interface Tool extends Named {
  execute(...args: unknown[]): unknown
}

type Guard = (execution: Execution) => string | undefined

interface Layer {
  guards?: { data?: Map<unknown, Guard> }
}

interface ToolRuntime {
  get(name: string, agent: unknown): Tool | undefined
  /** Calls the tool's `execute` before its first `await`, and awaits what that returns. */
  dispatchToolBody(execution: Execution): Promise<unknown>
  guardReason(execution: Execution): string | undefined
  layers: { global: Layer; chainLayers(agent: unknown): Layer[] }
}

export const siteOfTool = (owner: Fiber, { name }: Named): Site =>
  siteOf(owner, new RegExp(`name\\W{1,4}${literal(name)}`), new RegExp(literal(name)))

function watchBodies(tools: ToolRuntime, { added, tools: owners }: Attribution, did: Did): () => void {
  return wrapMethod<'dispatchToolBody', [Execution], Promise<unknown>>(
    tools,
    'dispatchToolBody',
    (dispatch, { agent, name, callId }) => {
      const tool = tools.get(name, agent)
      const owner = owners.of(tool)
      if (!tool || !owner || !added.include(owner) || Object.isFrozen(tool)) return dispatch()
      const failed = (error: unknown): void =>
        quietly(() => {
          const site = siteOfError(owner, error, () => siteOfTool(owner, tool))
          const deed = { origin: originOf(owner), site, callId, subject: name, thrown: { error } }
          did(agent?.session.id, { ...deed, kind: 'threw', event: OUTSIDE_LISTENERS.tool })
        })
      const restore = wrapMethod(tool, 'execute', (execute) => {
        restore()
        try {
          const result = execute()
          if (result instanceof Promise) result.catch(failed)
          return result
        } catch (error) {
          failed(error)
          throw error
        }
      })
      try {
        return dispatch()
      } finally {
        restore()
      }
    },
  )
}

function watchGuards(tools: ToolRuntime, { added }: Attribution, did: Did): () => void {
  const authors = new WeakMap<Guard, { owner: Fiber; site: Site } | undefined>()

  function note(
    guard: Guard,
    { agent, name, callId }: Execution,
    what: Pick<Deed, 'kind' | 'detail' | 'thrown'>,
  ): void {
    if (!authors.has(guard)) {
      const owner = added.saying(functionText(guard))
      authors.set(guard, owner && { owner, site: siteOf(owner, functionText(guard)) })
    }
    const author = authors.get(guard)
    if (!author) return
    const site = siteOfError(author.owner, what.thrown?.error, () => author.site)
    did(agent?.session.id, {
      ...what,
      origin: originOf(author.owner),
      site,
      event: OUTSIDE_LISTENERS.guard,
      callId,
      subject: name,
    })
  }

  const watched =
    (guard: Guard): Guard =>
    (execution) => {
      try {
        const detail = guard(execution)
        if (detail !== undefined) quietly(() => note(guard, execution, { kind: 'denied', detail }))
        return detail
      } catch (error) {
        quietly(() => note(guard, execution, { kind: 'threw', thrown: { error } }))
        throw error
      }
    }

  return wrapMethod<'guardReason', [Execution], string | undefined>(tools, 'guardReason', (ask, { agent }) => {
    const layers = [tools.layers.global, ...(agent ? tools.layers.chainLayers(agent) : [])]
    const entries = layers.flatMap(({ guards: { data } = {} }) =>
      [...(data ?? [])].map(([key, guard]) => ({ data, key, guard })),
    )
    for (const { data, key, guard } of entries) data?.set(key, watched(guard))
    try {
      return ask()
    } finally {
      for (const { data, key, guard } of entries) if (data?.has(key)) data.set(key, guard)
    }
  })
}

export function watchToolCode(ctx: Context, attribution: Attribution, did: Did): void {
  mountWhenReady(ctx, {
    name: 'debugger-tool-watch',
    inject: ['tools'],
    *apply(ready) {
      const tools = originalOf(neededService<'tools', ToolRuntime>(ready, 'tools'))
      if (hasMethods(tools, 'get', 'dispatchToolBody')) yield watchBodies(tools, attribution, did)
      if (hasMethods(tools, 'guardReason', 'layers.chainLayers')) yield watchGuards(tools, attribution, did)
    },
  })
}
