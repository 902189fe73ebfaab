/** Opens a trial host's page with our script in it, and hears that out. */
import { readFile } from 'node:fs/promises'
import { messageOf } from '@dsh-debugger/protocol'
import { PAGE_BINDING, PAGE_STALLED, PageMessage } from '@dsh-debugger/protocol/doctor'
import type { PageFault } from '@dsh-debugger/protocol/runtime'
import * as v from 'valibot'
import { Browser } from './browser.ts'

export const MAX_PAGE_MS = 120_000
/** A browser's first start on a machine is slow. */
const START_MS = 30_000
/** The page goes silent while it draws its UI. */
const MIN_STALL_MS = 5000
/** For a page that stands still to answer. If it does not, a script is blocking it. */
const ANSWER_MS = 3000
const MAX_FAULTS = 2000

const Said = v.pipe(v.string(), v.parseJson(), PageMessage)

export interface PageSeen {
  faults: PageFault[]
  /** What the page shows in place of its UI. */
  failure?: string
  needs: [user: string, used: string][]
  /** Why it was not seen to its end, to finish a sentence that begins with "because". */
  cutShort?: string
  isStalled?: boolean
}

export interface PageVisit {
  browser: string
  /** The file of our script. */
  script: string
  /** A throwaway one. */
  folder: string
  stallMs: number
  signal?: AbortSignal
}

export async function openPage(url: string, visit: PageVisit): Promise<PageSeen> {
  const { signal } = visit
  const source = await readFile(visit.script, 'utf8')
  const seen: PageSeen = { faults: [], needs: [] }
  const { promise: over, resolve: end } = Promise.withResolvers<string | undefined>()
  const browser = await Browser.start(visit.browser, visit.folder)
  let session: string | undefined
  const toPage = (method: string, params?: object): Promise<Record<string, unknown>> =>
    browser.send(method, params, session)
  const tell = (method: string, params?: object): void => void toPage(method, params).catch(() => {})
  const askNow = (isBlocked: boolean): void => tell('Runtime.evaluate', { expression: `${PAGE_STALLED}(${isBlocked})` })

  let timer: NodeJS.Timeout | undefined
  function unlessItMoves(ms: number, then: () => void): void {
    clearTimeout(timer)
    timer = setTimeout(then, ms)
  }
  let isPausing = false
  function onStall(): void {
    askNow(false)
    unlessItMoves(ANSWER_MS, () => {
      isPausing = true
      tell('Debugger.pause')
      unlessItMoves(ANSWER_MS, () => end('the page did not answer'))
    })
  }

  function onMessage(message: PageMessage): void {
    if (message.type === 'moved') return unlessItMoves(Math.max(visit.stallMs, MIN_STALL_MS), onStall)
    if (message.type === 'fault') return void (seen.faults.length < MAX_FAULTS && seen.faults.push(message.fault))
    Object.assign(seen, { failure: message.failure, needs: message.needs, isStalled: message.isStalled })
    end(isPausing ? 'a script blocked it' : undefined)
  }
  browser.onEvent = (method, params) => {
    if (method === 'Page.javascriptDialogOpening') tell('Page.handleJavaScriptDialog', { accept: false })
    if (method === 'Inspector.targetCrashed') end('the page crashed')
    // Any other pause is at a plugin's `debugger` statement.
    if (method === 'Debugger.paused') return isPausing ? askNow(true) : tell('Debugger.resume')
    const said = method === 'Runtime.bindingCalled' ? v.safeParse(Said, params.payload) : undefined
    if (said?.success) onMessage(said.output)
  }

  async function navigate(): Promise<void> {
    const { targetId } = await browser.send('Target.createTarget', { url: 'about:blank' })
    session = String((await browser.send('Target.attachToTarget', { targetId, flatten: true })).sessionId)
    // The debugger cannot be turned on once a script blocks the page.
    await Promise.all(['Page', 'Runtime', 'Debugger'].map((domain) => toPage(`${domain}.enable`)))
    await toPage('Runtime.addBinding', { name: PAGE_BINDING })
    await toPage('Page.addScriptToEvaluateOnNewDocument', { source })
    unlessItMoves(START_MS, onStall)
    const { errorText } = await toPage('Page.navigate', { url })
    if (errorText) end(`the page could not be opened (${String(errorText)})`)
  }

  const failed = (why: unknown): void => end(`${visit.browser} did not run (${messageOf(why)})`)
  const onAbort = (): void => end('the command was stopped')
  const limit = setTimeout(() => end(`the page did not settle in ${MAX_PAGE_MS / 1000} s`), MAX_PAGE_MS)
  try {
    signal?.addEventListener('abort', onAbort)
    if (signal?.aborted) onAbort()
    unlessItMoves(START_MS, () => failed('it gave no answer'))
    void browser.ended.then(failed)
    navigate().catch(failed)
    seen.cutShort = await over
    return seen
  } finally {
    signal?.removeEventListener('abort', onAbort)
    browser.onEvent = () => {}
    await browser.close()
    clearTimeout(limit)
    clearTimeout(timer)
  }
}
