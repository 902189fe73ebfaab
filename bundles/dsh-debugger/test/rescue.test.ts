import { readFileSync, writeFileSync } from 'node:fs'
import {
  callTool,
  connectMcp,
  pluginRow,
  recordSession,
  RELEASE,
  releaseNamed,
  runTurn,
  Stack,
  waitFor,
} from '@dsh-debugger/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { casesOf, textsIn, tryCase } from '../../../packages/session-repair/test/agreement.ts'
import {
  BLOCKERS,
  FRAME_DAMAGE,
  framesOf,
  place,
  recorded,
  ROW_DAMAGE,
} from '../../../packages/session-repair/test/damage.ts'
import { plantReleasedRepair } from '../../../packages/session-repair/test/released/plant.ts'
import { errorOf, json } from './support.ts'

// Hosts of its own, since some of these faults break the session list of a whole home.
let stack
function onHost(release) {
  beforeAll(() => (stack = new Stack({ release, mcp: { interventions: { enabled: false } } })).start())
  afterAll(() => stack.stop())
}

const [SEED, RUNS] = [Number(process.env.AGREEMENT_SEED ?? 1), Number(process.env.AGREEMENT_RUNS ?? 20)]
const middle = (places) => places[places.length >> 1]
let count = 0

function plant(kinds, header = {}, format = stack.home.release.format) {
  const rows = recorded('fix-the-cart', { id: `damaged-${++count}`, cwd: stack.home.workspace, ...header }, format)
  for (const kind of kinds) (ROW_DAMAGE[kind] ?? BLOCKERS[kind])?.(rows, middle)
  const frames = framesOf(rows)
  for (const kind of kinds) FRAME_DAMAGE[kind]?.(frames, middle)
  return { id: rows[0].id, rows, path: place(stack.home.dir, rows[0], Buffer.concat(frames)) }
}

/** The request that the next prompt leads to. */
async function carryOn(id) {
  await runTurn(stack.host, stack.model, id, { prompt: `Carry on with ${id}.`, replies: [{ text: 'Done.' }] })
  return stack.model.requests.findLast(({ sessionId, purpose }) => sessionId === id && purpose === 'step')
}

async function expectRescued(id, input) {
  expect(await stack.call('session_repair', { run: id, write: true, ...input })).toMatchObject({ outcome: 'repaired' })
  await stack.host.client.list()
  const { status, raw } = await carryOn(id)
  expect(status).toBe(200)
  expect(raw).toMatch(/The cart total is wrong.*Wrong extension.*Fixed: the total.*Which other files.*Only a README/)
  expect((await stack.call('session_check', { run: id })).problems).toEqual([])
  return raw
}

const kindsIn = async (run) => (await stack.call('session_check', { run })).problems.map(({ kind }) => kind)

async function expectRefusedAndRescued([kind, refusal]) {
  const { id } = plant([kind])
  const said = await stack.host.client.history(id).catch(String)
  const { problems } = await stack.call('session_check', { run: id })
  expect(
    problems.filter(({ blocks }) => ['opening', 'listing'].includes(blocks)).map((problem) => problem.kind),
  ).toContain(/^[\w-]+/.exec(kind)[0])
  await expectRescued(id)
  expect(said).toMatch(refusal)
}

async function expectModelRefusesAndRescued(kind) {
  const live = plant([kind])
  expect((await carryOn(live.id)).status).toBe(400)
  await expect(stack.call('session_repair', { run: live.id, write: true, force: true })).rejects.toThrow('is live')
  const { id } = plant([kind])
  expect(await kindsIn(id)).toContain(/^[\w-]+/.exec(kind)[0])
  await expectRescued(id)
}

async function expectAllAtOnce(format) {
  const { id } = plant([...Object.keys(ROW_DAMAGE), 'wrong-framing'], {}, format)
  expect(new Set(await kindsIn(id)).size).toBeGreaterThan(8)
  await expectRescued(id)
}

const OF_EVERY_RELEASE = [
  ['unknown-event', /unknown to this harness and not marked ignorable/],
  ['bad-message', /message must have role "user"/],
  ['damaged-frame', /frame at byte \d+ failed validation/],
  ['damaged-frame, cut short', /invalid frame magic at byte/],
]

describe('on the release that takes no lock and migrates nothing', () => {
  onHost(releaseNamed('0.1.0-rc.8'))

  test.for([
    ...OF_EVERY_RELEASE,
    ['two-writers', /seq gap in committed region/],
    ['crash-closers', /seq gap in committed region/],
    ['repeated-events', /seq gap in committed region/],
    ['empty-call', /message must have tool source/],
    ['wrong-framing', /first frame is not exactly one header line/],
  ])('DSH refuses to open a log with %s, and goes on with it after the repair', expectRefusedAndRescued)
  test.for(['unanswered-call', 'split-call', 'split-call by a summary', 'invalid-arguments', 'lone-surrogate'])(
    'the model refuses a history with %s, and accepts it after the repair',
    expectModelRefusesAndRescued,
  )
  test.for([0])('every fault at once is mended in one run, in format %i', expectAllAtOnce)

  test('what only a later release refuses is named, and stops nothing', async () => {
    const { id } = plant(Object.keys(BLOCKERS))
    const report = await stack.call('session_check', { run: id })
    expect(report).toMatchObject({ passed: true, total: 5, judgedBy: { release: '0.1.0-rc.8', found: true } })
    for (const problem of report.problems)
      expect(problem).toMatchObject({
        kind: 'upgrade-blocker',
        blocks: 'upgrade',
        message: expect.stringContaining('0.2.1-rc.2'),
      })
    expect((await carryOn(id)).status).toBe(200)
  })
})

describe('on the main release', () => {
  onHost(RELEASE)

  test.for([
    ...OF_EVERY_RELEASE,
    ['two-writers', /has seq gap/],
    ['crash-closers', /has seq gap/],
    ['repeated-events', /has seq gap/],
    ['empty-call', /requires toolCallId matching its tool source/],
    ['wrong-framing', /first frame is not exactly one header line|not found/],
    ['unanswered-call', /leaves unresolved tool call/],
  ])('DSH refuses to open a log with %s, and goes on with it after the repair', expectRefusedAndRescued)
  test.for(['lone-surrogate'])(
    'the model refuses a history with %s, and accepts it after the repair',
    expectModelRefusesAndRescued,
  )
  test.for([0, 3, 4])('every fault at once is mended in one run, in format %i', expectAllAtOnce)

  test.for([
    ['a recall with a summary', /summary requires notice form/],
    ['a source of an unknown kind', /unclassified message source/],
    ['an origin on permission/preset', /unexpected member "origin"/],
    ['a descriptor of version 2', /unsupported descriptor version 2/],
    ['an unknown event marked ignorable', /even when ignorable/],
  ])('a log of format 0 with %s does not migrate until it is repaired', async ([blocker, refusal]) => {
    const { id, rows } = plant([blocker], {}, 0)
    await expect(stack.host.client.history(id)).rejects.toThrow(refusal)
    expect(await stack.call('session_check', { run: id })).toMatchObject({
      passed: false,
      problems: [{ kind: 'upgrade-blocker', blocks: 'opening', repairable: true }],
    })
    const sent = await expectRescued(id)
    expect(textsIn(rows).filter((text) => !sent.includes(JSON.stringify(text).slice(1, -1)))).toEqual([])
  })

  test('a log that the first release of repair wrote is mended again, and both repairs can be undone', async () => {
    const { id, path, original, repaired } = plantReleasedRepair(stack.home)
    await expect(stack.host.client.history(id)).rejects.toThrow('even when ignorable')
    await stack.call('session_repair', { run: id, write: true })
    for (const bytes of [repaired, original]) {
      await stack.call('session_repair', { run: id, undo: true })
      expect(readFileSync(path).equals(bytes)).toBe(true)
    }
    writeFileSync(path, repaired)
    await expectRescued(id)
  })

  test.for([
    ['its header too', true, 'copied-log', /names the wrong Session/],
    ['its folder alone', false, 'misplaced-log', /header id/],
  ])(
    'a log of format 4 that was copied under a new id, %s, opens after the repair',
    async ([, inHeader, kind, refusal]) => {
      const { id, rows } = plant([])
      const copy = { ...rows[0], id: `copy-of-${id}` }
      place(stack.home.dir, copy, Buffer.concat(framesOf(rows.with(0, inHeader ? copy : rows[0]))))
      await expect(stack.host.client.history(copy.id)).rejects.toThrow(refusal)
      expect(await kindsIn(copy.id)).toContain(kind)
      await expectRescued(copy.id)
    },
  )

  test.for([0, 4])(
    'a session of format %i whose preset is gone is moved onto one that the user picks',
    async (format) => {
      const gone = () => plant([], { agentPreset: 'reviewer' }, format)
      await expect(carryOn(gone().id)).rejects.toThrow('Unknown agent preset: reviewer')
      const { id } = gone()
      const message = expect.stringMatching(/is sound.*"reviewer".*standard/)
      const choices = expect.arrayContaining(['standard', 'minimal'])
      expect((await stack.call('session_check', { run: id })).problems).toMatchObject([
        { message, choices, repairable: true },
      ])
      expect(errorOf(await stack.home.cli(['repair', id, '--write', '--force'])).message).toMatch(
        /Available: .*minimal.*--preset NAME/,
      )
      await expect(stack.call('session_repair', { run: id, write: true, preset: 'nope' })).rejects.toThrow(
        /Pick one of: .*minimal/,
      )
      await expectRescued(id, { preset: 'minimal' })
      expect((await stack.host.client.history(id)).projections.agentPreset).toBe('minimal')
    },
  )

  test('a caller of the host cannot name a program to run', async () => {
    await expect(stack.call('session_check', { dsh: process.execPath })).rejects.toThrow('dsh is for the CLI')
  })

  test('the command line exits 2 on a problem, and writes under a running DSH only when forced', async () => {
    const { id, path } = plant(['unknown-event'])
    const bytes = readFileSync(path)
    const checked = await stack.home.cli(['check'])
    expect(checked.code).toBe(2)
    expect(JSON.parse(checked.stdout).problems).toContainEqual(
      expect.objectContaining({ sessionId: id, blocks: 'opening', repairable: true }),
    )
    expect(errorOf(await stack.home.cli(['repair', id, '--write'])).message).toContain(`process ${stack.host.pid}`)
    expect(readFileSync(path).equals(bytes)).toBe(true)
    expect(json(await stack.home.cli(['repair', id, '--write', '--force'])).outcome).toBe('repaired')
    expect(json(await stack.home.cli(['check', id])).problems).toEqual([])
  })

  test('a client that may only read gets the preview, and cannot write', async () => {
    const { id } = plant(['two-writers'])
    const mcp = await connectMcp(stack.endpoint, stack.token)
    expect(await callTool(mcp, 'session_repair_preview', { run: id })).toMatchObject({ outcome: 'preview' })
    await expect(callTool(mcp, 'session_repair', { run: id, write: true })).rejects.toThrow('intervene')
    await mcp.close()
  })

  test.for([0, 3, 4])(
    'check and DSH agree on mutated logs of format %i, and what repair mends goes on',
    async (format) => {
      const results = []
      for (const [at, oneCase] of (await casesOf(format, SEED, RUNS)).entries())
        results.push(await tryCase(stack, oneCase, `mutated-${format}-${at}`))
      expect(results.filter(({ wrong }) => wrong)).toEqual([])
      expect(results.filter(({ outcome, isRepaired }) => outcome === 'refused' && isRepaired).length).toBeGreaterThan(
        RUNS / 4,
      )
      expect(results.some(({ outcome }) => outcome === 'completed')).toBe(true)
    },
    120_000 + RUNS * 5000,
  )

  test('template braces are shown with their source', async () => {
    await stack.patch({ insert: [pluginRow('template-echo')] })
    const problem = await waitFor('a turn that the braces fail', async () => {
      const { sessionId } = await recordSession(stack.host, stack.model, [
        { prompt: 'Greet.', replies: [{ text: 'Hi.' }] },
      ])
      return (await stack.call('session_check', { run: sessionId })).problems[0]
    })
    expect(problem).toMatchObject({
      kind: 'template-braces',
      plugin: 'template-echo',
      message: expect.stringContaining('{{customer}}'),
    })
  })
})
