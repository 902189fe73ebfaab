/** Has each release run with no plugin added, in every setup that it ships, and keeps digests of what it sends. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  createSession,
  DELEGATES,
  RELEASES,
  REPO_ROOT,
  runTurn,
  savedLog,
  Stack,
  SUBAGENT_TURN,
  succeeded,
  waitFor,
  type Release,
} from '@dsh-debugger/testkit'
import { descendantsOf, readRun, requestsOf, withAttribution, type Run } from '@dsh-debugger/trajectory'
import { kindOfProducer } from '../packages/session-log/src/index.ts'
import { counts, isContext } from '../packages/replay/src/compare/history.ts'
import { masking } from '../packages/replay/src/mask.ts'
import {
  carriedPieces,
  contextPieces,
  promptPieces,
  toolPieces,
  type Piece,
} from '../packages/replay/src/releases/pieces.ts'
import { setupOf, type Stock, type StockPart } from '../packages/replay/src/releases/stock.ts'

const HELLO = { prompt: 'Hello.', replies: [{ text: 'Hello.' }] }
const MODES = ['read-only', 'danger-full-access']
/** In every line that these files give rise to, so that only the host's words around them are kept. */
const SAMPLE = 'stock-sample'
const FILES = {
  'AGENTS.md': `${SAMPLE}\n`,
  [`.agents/skills/${SAMPLE}/SKILL.md`]: `---\nname: ${SAMPLE}\ndescription: ${SAMPLE}\n---\n${SAMPLE}\n`,
}

/** `isDefault` is false for a run in a mode that the user has to choose. */
type Logs = { file: string; isDefault: boolean }[]

async function webLogs({ host, model, home }: Stack): Promise<Logs> {
  const logs: Logs = []
  model.script(SUBAGENT_TURN.prompt, SUBAGENT_TURN.replies)
  for (const preset of ['standard', 'minimal', 'cordis', home.release.format < 3 ? 'code' : 'ptc']) {
    const commands = preset === 'minimal' ? [] : ['/plan', ...MODES.map((mode) => `/permission ${mode}`)]
    for (const command of [undefined, ...commands]) {
      const sessionId = await createSession(host, preset)
      if (command) await host.client.command(sessionId, command)
      for (const turn of preset === 'standard' ? DELEGATES : [HELLO]) await runTurn(host, model, sessionId, turn)
      await waitFor('every agent to be idle', async () => (await host.client.list()).every(({ running }) => !running))
      logs.push({ file: await savedLog(host, sessionId), isDefault: !command })
    }
  }
  return logs
}

async function headlessLogs({ home, model }: Stack): Promise<Logs> {
  const logs: Logs = []
  await home.addBundle('headless')
  for (const mode of [undefined, ...MODES]) {
    const earlier = home.sessionFiles()
    const env = { ...home.env(model.url), DSH_PERMISSION_MODE: mode }
    succeeded(await home.dsh(['--profile', 'headless', DELEGATES[0]?.prompt ?? ''], { env }))
    logs.push(...home.sessionFiles().flatMap((file) => (earlier.includes(file) ? [] : { file, isDefault: !mode })))
  }
  return logs
}

function* piecesIn(run: Run, home: string): Generator<Piece> {
  const side = { run, mask: masking({ workspace: run.header.cwd, home }) }
  for (const request of requestsOf(run.trajectory)) {
    yield* promptPieces(side, request)
    yield* toolPieces(side, request)
    for (const entry of request.entries.filter(counts)) {
      if (isContext(entry)) yield* contextPieces(side, request, entry)
      else if (kindOfProducer(entry.message.source) === 'carrier') yield* carriedPieces(side, request, entry)
    }
  }
}

const joined = (list: string, ...more: string[]): string =>
  [...new Set([...list.split(' '), ...more])].filter(Boolean).sort().join(' ')

async function stockOf(release: Release): Promise<Stock[string]> {
  const stack = new Stack({ release })
  try {
    stack.home.writeWorkspace(FILES)
    await stack.start()
    const logs = await webLogs(stack)
    await stack.host.stop()
    const parts = new Map<string, StockPart>()
    let model: string | undefined
    for (const { file, isDefault } of [...logs, ...(await headlessLogs(stack))]) {
      const root = await withAttribution(await readRun(file), stack.home.dir)
      model ??= root.trajectory.steps[0]?.header?.config.model
      for (const run of [root, ...descendantsOf(root)]) {
        for (const { kind, name, text, digest, owner } of piecesIn(run, stack.home.dir)) {
          if (name === undefined) throw new Error(`${release.version}: no section is known to have "${text}".`)
          if (text.includes(SAMPLE)) continue
          const { digests = '', setups = '' } = parts.get(`${kind} ${name}`) ?? {}
          const setup = isDefault && kind !== 'message' ? setupOf(run) : ''
          parts.set(`${kind} ${name}`, {
            row: owner?.row ?? null,
            digests: joined(digests, digest),
            setups: joined(setups, setup),
          })
        }
      }
    }
    return { model, parts: Object.fromEntries([...parts].sort(([a], [b]) => (a < b ? -1 : 1))) }
  } finally {
    await stack.stop()
  }
}

const stock: Stock = Object.fromEntries(
  await Promise.all(RELEASES.map(async (release) => [release.format, await stockOf(release)])),
)
writeFileSync(join(REPO_ROOT, 'packages/replay/src/releases/stock.json'), `${JSON.stringify(stock, null, 2)}\n`)
