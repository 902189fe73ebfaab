import { readFileSync } from 'node:fs'
import { callTool, connectMcp, pluginRow, recordSession, runTurn, Stack, waitFor } from '@dsh-debugger/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { FRAME_DAMAGE, framesOf, place, recorded, ROW_DAMAGE } from '../../../packages/session-repair/test/damage.ts'
import { errorOf, json } from './support.ts'

// A host of its own, since some of these faults break the session list of a whole home.
const stack = new Stack({ mcp: { interventions: { enabled: false } } })
beforeAll(() => stack.start())
afterAll(() => stack.stop())

const middle = (places) => places[places.length >> 1]
let count = 0

function plant(kinds, header = {}) {
  const rows = recorded('fix-the-cart', { id: `damaged-${++count}`, cwd: stack.home.workspace, ...header })
  for (const kind of kinds) ROW_DAMAGE[kind]?.(rows, middle)
  const frames = framesOf(rows)
  for (const kind of kinds) FRAME_DAMAGE[kind]?.(frames, middle)
  return { id: rows[0].id, path: place(stack.home.dir, rows[0], Buffer.concat(frames)) }
}

/** The request that the next prompt leads to. */
async function carryOn(id) {
  await runTurn(stack.host, stack.model, id, { prompt: `Carry on with ${id}.`, replies: [{ text: 'Done.' }] })
  return stack.model.requests.findLast(({ sessionId, purpose }) => sessionId === id && purpose === 'step')
}

async function expectRescued(id) {
  expect(await stack.call('session_repair', { run: id, write: true })).toMatchObject({ outcome: 'repaired' })
  await stack.host.client.list()
  const { status, raw } = await carryOn(id)
  expect(status).toBe(200)
  expect(raw).toMatch(/The cart total is wrong.*Wrong extension.*Fixed: the total.*Which other files.*Only a README/)
  expect((await stack.call('session_check', { run: id })).problems).toEqual([])
}

const kindsIn = async (run) => (await stack.call('session_check', { run })).problems.map(({ kind }) => kind)

test.for([
  ['two-writers', /seq gap in committed region/],
  ['crash-closers', /seq gap in committed region/],
  ['repeated-events', /seq gap in committed region/],
  ['unknown-event', /unknown to this harness and not marked ignorable/],
  ['bad-message', /message must have role "user"/],
  ['empty-call', /message must have tool source/],
  ['wrong-framing', /first frame is not exactly one header line/],
  ['damaged-frame', /frame at byte \d+ failed validation/],
  ['damaged-frame, cut short', /invalid frame magic at byte/],
])('DSH refuses to open a log with %s, and goes on with it after the repair', async ([kind, refusal]) => {
  const { id } = plant([kind])
  const said = await stack.host.client.history(id).catch(String)
  expect(await kindsIn(id)).toContain(/^[\w-]+/.exec(kind)[0])
  await expectRescued(id)
  expect(said).toMatch(refusal)
})

test.for(['unanswered-call', 'split-call', 'split-call by a summary', 'invalid-arguments', 'lone-surrogate'])(
  'the model refuses a history with %s, and accepts it after the repair',
  async (kind) => {
    const live = plant([kind])
    expect((await carryOn(live.id)).status).toBe(400)
    await expect(stack.call('session_repair', { run: live.id, write: true, force: true })).rejects.toThrow('is live')
    const { id } = plant([kind])
    expect(await kindsIn(id)).toContain(/^[\w-]+/.exec(kind)[0])
    await expectRescued(id)
  },
)

test('every fault at once is mended in one run', async () => {
  const { id } = plant([...Object.keys(ROW_DAMAGE), 'wrong-framing'])
  expect(new Set(await kindsIn(id)).size).toBeGreaterThan(8)
  await expectRescued(id)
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

test('a sound log whose preset is gone names it, and those that are there', async () => {
  const { id } = plant([], { agentPreset: 'reviewer' })
  await expect(carryOn(id)).rejects.toThrow('preset "reviewer" not found')
  const { problems } = await stack.call('session_check', { run: id })
  expect(problems).toMatchObject([
    { repairable: false, message: expect.stringMatching(/is sound.*"reviewer".*standard/) },
  ])
})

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
