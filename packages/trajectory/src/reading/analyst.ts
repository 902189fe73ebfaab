import { basename, dirname } from 'node:path'
import { DebuggerError, expandShortId, isShortId, type MaskingJob } from '@dsh-debugger/protocol'
import { findChildLogs, locateFolder, locateLog, openLog, storedLog, type StoredLog } from '@dsh-debugger/session-log'
import type { Analysis, AnalysisContext } from '../analysis.ts'
import { withAttribution } from '../attribution/read.ts'
import { descendantsOf, type Run } from '../run.ts'
import type { LiveRuns } from './live-runs.ts'
import { MASK_JOB } from './messages.ts'
import { locateRun, pick, type OtherFormats } from './other-formats.ts'
import { once, readChild, SavedRuns, type SavedRun } from './saved-runs.ts'
import { withFamily } from './subagents.ts'

export type Circumstances = Omit<
  AnalysisContext,
  'open' | 'stored' | 'locate' | 'locateFolder' | 'countRuns' | 'isLive'
>

/** Runs analyses in the thread that it is in. */
export class Analyst {
  readonly #analyses: Analysis[]
  readonly #live: LiveRuns | undefined
  readonly #others: OtherFormats | undefined
  readonly #saved = new SavedRuns()
  #lastSubagents: Run[] = []

  constructor(analyses: Analysis[], live?: LiveRuns, others?: OtherFormats) {
    this.#others = others
    this.#analyses = analyses
    this.#live = live
  }

  async analyze(name: string, input: unknown, circumstances: Circumstances): Promise<unknown> {
    if (name === MASK_JOB) {
      const { maskAnswer } = await import('../masking/index.ts')
      return maskAnswer(input as MaskingJob, circumstances, (run) => this.#openAny(run, circumstances))
    }
    const analysis = this.#analyses.find(({ operation }) => operation.name === name)
    if (!analysis) throw new DebuggerError('unknown-operation', `The log reader has no analysis ${name}.`)
    const locate = async (run: string): Promise<string> => (await this.#locate(run, circumstances)).path
    const isLive = async (sessionId: string): Promise<boolean> => (await this.#live?.has(sessionId)) ?? false
    return analysis.run(input, {
      ...circumstances,
      locate,
      isLive,
      locateFolder: (folder) => locateFolder(folder, { ...circumstances, folderFiles: this.#others?.folderFiles }),
      countRuns: (file) => this.#countRuns(file, circumstances),
      stored: (run) => this.#stored(run, circumstances),
      open: (run) => this.#openAny(run, circumstances),
    })
  }

  /** A view goes on to ask about a subagent by its id, though its log may be only inside its parent's ZIP. */
  async #openAny(name: string, circumstances: Circumstances): Promise<Run> {
    const run = await this.#open(name, circumstances).catch((error: unknown) => {
      const child = this.#lastSubagents.find(({ header }) => header.id === name)
      if (!child) throw error
      return child
    })
    if (run.subagents && !this.#lastSubagents.includes(run)) this.#lastSubagents = descendantsOf(run)
    return withAttribution(run, circumstances.home)
  }

  async #open(name: string, circumstances: Circumstances): Promise<Run> {
    const { run, childLogs } =
      (await this.#openLive(name, circumstances)) ?? (await this.#openSaved(name, circumstances))
    return withFamily(run, {
      logs: once(childLogs),
      read: async (log) => {
        // A neighbour of a log that may be read can itself be out of bounds.
        if (log.path && circumstances.confined) await locateLog(log.path, circumstances)
        return (log.path && (await this.#live?.catchUp(log.header.id))) || readChild(log)
      },
    })
  }

  async #stored(name: string, circumstances: Circumstances): Promise<StoredLog | undefined> {
    const path = (await this.#locate(name, circumstances).catch(() => undefined))?.path
    const id = (path && isShortId(name) && expandShortId(name, [basename(dirname(path))])) || name
    return (await this.#live?.stored(id)) ?? (path === undefined ? undefined : storedLog((await openLog(path)).bytes))
  }

  async #countRuns(name: string, circumstances: Circumstances): Promise<number> {
    const found = await this.#locate(name, circumstances).catch(() => undefined)
    if (!found || found.position !== undefined) return 1
    return (await this.#saved.read(found.path, this.#others, circumstances.progress)).length
  }

  #locate(name: string, circumstances: Circumstances): ReturnType<typeof locateRun> {
    return locateRun(name, { ...circumstances, folderFiles: this.#others?.folderFiles })
  }

  async #openSaved(name: string, circumstances: Circumstances): Promise<SavedRun> {
    const { path, position } = await this.#locate(name, circumstances)
    // A short id can stand for a live session, which is ahead of its file.
    const id = isShortId(name) && expandShortId(name, [basename(dirname(path))])
    const live = id && (await this.#openLive(id, circumstances))
    return live || pick(await this.#saved.read(path, this.#others, circumstances.progress), path, position)
  }

  async #openLive(sessionId: string, circumstances: Circumstances): Promise<SavedRun | undefined> {
    const run = await this.#live?.catchUp(sessionId)
    const childLogs: SavedRun['childLogs'] = () =>
      locateLog(sessionId, circumstances).then(
        (name) => findChildLogs({ name }, sessionId),
        () => [],
      )
    return run && { run, childLogs }
  }
}
