/** Runs in a trial's page before any script of DSH's, whether or not the profile has the bundle. */
import type { Context } from '@deepseek-ai/cordis'
import { isRowFiber, onFiberState, onNextApp, rowNameOf, servicesAt } from '@dsh-debugger/cordis-internals/page'
import type { PageMessage, PAGE_BINDING, PAGE_STALLED } from '@dsh-debugger/protocol/doctor'
import type { PageModules } from './modules.ts'
import { thrownInPage } from './thrown.ts'
import { PageWatch } from './watch.ts'

const BINDING: typeof PAGE_BINDING = 'dshDebuggerSays'
const STALLED: typeof PAGE_STALLED = 'dshDebuggerStalled'
const POLL_MS = 50
/** For what a half draws, or starts in `apply` and does not await. */
const AFTERMATH_MS = 700

interface CreateOptions {
  boot: { entries: { id: string; url: string }[]; batches?: { url: string; entries: string[] }[] }
  staticModules: Record<string, { Context: typeof Context }>
  loadBundle?(url: string): Promise<void>
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))
const say = (message: PageMessage): void => Reflect.get(globalThis, BINDING)(JSON.stringify(message))

const isBooting = (): boolean => document.querySelector('[data-dsh-boot-spinner]') !== null

/** What the page says in place of its UI. */
function failureShown(): string | undefined {
  const text = document.querySelector<HTMLElement>('[data-dsh-boot]')?.innerText
  return /Failed to load plugins\s*([^]*)/.exec(text ?? '')?.[1]?.slice(0, 2000)
}

function loadScript(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: url })
    script.addEventListener('load', () => resolve())
    script.addEventListener('error', () => reject(new Error(`The script ${url} failed to load`)))
    document.head.append(script)
  })
}

function watchApp(root: Context, modules: PageModules): void {
  const watch = new PageWatch(root, (fault) => say({ type: 'fault', fault }))
  const needs = new Map<string, [string, string]>()
  function noteNeed(user?: string, used?: string): void {
    if (user && used && user !== used) needs.set(`${user} ${used}`, [user, used])
  }
  let movedAt = 0
  onFiberState(root, (fiber) => {
    // Now, since a half that goes on to fail lets go of its services.
    if (isRowFiber(fiber)) for (const used of servicesAt(fiber)) noteNeed(rowNameOf(fiber), rowNameOf(used.fiber))
    if (isBooting() && Date.now() - movedAt > 200) {
      movedAt = Date.now()
      say({ type: 'moved' })
    }
  })
  async function conclude(isStalled: boolean): Promise<void> {
    await watch.sweep()
    for (const half of isStalled ? watch.starting() : [])
      say({ type: 'fault', fault: { stage: 'hangs', half, frames: [] } })
    for (const [id, { edges }] of modules.loadCache ?? [])
      for (const edge of edges) noteNeed(id, edge.replace(/\/client$/, ''))
    say({ type: 'done', failure: failureShown(), needs: [...needs.values()], isStalled })
  }
  Reflect.set(globalThis, STALLED, (isBlocked: boolean) => {
    if (!isBlocked) return void conclude(true)
    say({ type: 'fault', fault: { stage: 'hangs', frames: thrownInPage(new Error()).frames } })
    say({ type: 'done', needs: [...needs.values()], isStalled: true })
  })
  void (async () => {
    do await sleep(POLL_MS)
    while (isBooting())
    // The page gives up at its first fault, while the other halves go on loading.
    await watch.settled()
    await sleep(AFTERMATH_MS)
    await watch.settled()
    await conclude(false)
  })()
}

function watchModules(facade: { create(options: CreateOptions): PageModules }): void {
  const { create } = facade
  facade.create = (options) => {
    const { boot, staticModules, loadBundle: load = loadScript } = options
    /** One half that throws ends a script that holds many. The rest are then loaded one by one, to be seen too. */
    async function loadBundle(url: string): Promise<void> {
      await load(url)
      const held = boot.batches?.find((batch) => batch.url === url)?.entries ?? []
      for (const entry of boot.entries)
        if (held.includes(entry.id) && modules.factories?.has(entry.id) === false) await load(entry.url).catch(() => {})
    }
    const modules = create.call(facade, { ...options, loadBundle })
    const cordis = staticModules['@deepseek-ai/cordis']
    if (cordis) onNextApp(cordis, (root) => watchApp(root, modules))
    return modules
  }
}

export function probePage(): void {
  if (window !== window.top) return
  Error.stackTraceLimit = 30
  Object.defineProperty(window, '__ModuleLoader__', {
    configurable: true,
    set(value) {
      Object.defineProperty(window, '__ModuleLoader__', { value, configurable: true, writable: true })
      watchModules(value)
    },
  })
}
