import { zstdCompressSync } from 'node:zlib'
import { expect } from 'vitest'
import { framesOf, messageOf, place, recorded } from './damage.ts'
import { test } from './fixture.ts'
import { check, loadWithDsh, repair } from './support.ts'

const idsIn = (rows) => rows.filter((row) => row.surfaceOp === 'append').map((row) => messageOf(row).id)

test.for(['fix-the-cart', 'outgrows-the-context'])(
  'two writers each add a whole turn to %s, and both are kept',
  async (name, { home }) => {
    const rows = recorded(name, { id: 'twice' })
    const start = rows.findLastIndex(({ type }) => type === 'turn/start') - 1
    const other = structuredClone(rows.slice(start))
    for (const row of other) {
      row['time' in row ? 'time' : 'time0'] += 60_000
      if (row.surfaceOp === 'append') messageOf(row).id += '-other'
    }
    place(home.dir, rows[0], Buffer.concat(framesOf([...rows, ...other])))
    await expect(loadWithDsh(home, 'twice')).rejects.toThrow('seq gap')
    await repair(home, 'twice', { write: true })
    const { events } = await loadWithDsh(home, 'twice')
    expect(idsIn(events)).toEqual(expect.arrayContaining(idsIn([...rows, ...other])))
    expect(events.filter(({ type }) => type === 'turn/start').map(({ data }) => data.turn)).toEqual([1, 2, 3])
    const last = events.findLast(({ type }) => type === 'assistant/message')
    expect(new Set(last.sourceEventSeqs.map((seq) => events[seq].data.turn))).toEqual(new Set([3]))
  },
)

test('a header frame that breaks the whole list is named, and built again', async ({ home }) => {
  const rows = recorded('fix-the-cart', { id: 'headless' })
  const frames = framesOf(rows)
  frames[0][40] ^= 0x55
  const path = place(home.dir, rows[0], Buffer.concat(frames))
  await expect(loadWithDsh(home, 'headless')).rejects.toThrow('header frame failed validation')
  expect((await check(home)).problems[0]).toMatchObject({ path, blocks: 'listing', repairable: true })
  await repair(home, 'headless', { write: true })
  const { meta, events } = await loadWithDsh(home, 'headless')
  expect([meta.cwd, idsIn(events)]).toEqual([rows[0].cwd, idsIn(rows)])
})

test('a record nested past the limit is named, and the other sessions are still checked', async ({ home }) => {
  const [header, ...rows] = recorded('fix-the-cart', { id: 'deep' })
  const deep = `{"type":"turn/start","seq":7,"time":1,"data":${'['.repeat(20_000)}${']'.repeat(20_000)}}\n`
  const path = place(home.dir, header, Buffer.concat([...framesOf([header]), zstdCompressSync(deep)]))
  const sound = { ...header, id: 'sound' }
  place(home.dir, sound, Buffer.concat(framesOf([sound, ...rows])))
  const message = `Line 2 of ${path} is nested over 1000 levels deep.`
  expect(await check(home)).toMatchObject({ checked: 2, problems: [{ kind: 'unreadable-file', message }] })
  await expect(repair(home, 'deep', { write: true })).rejects.toThrow(message)
})

test('a very long queue of prompts is followed: one may come back after it left, and not while it waits', async ({
  home,
}) => {
  const [header, ...rows] = recorded('fix-the-cart', { id: 'queue' })
  const queued = rows.find(({ data }) => data.inserted?.length)
  const put = (id, start = 0) => ({ ...queued.data, start, inserted: [{ ...queued.data.inserted[0], id: `m${id}` }] })
  const take = { ...queued.data, start: 0, removedCount: 1, inserted: [] }
  const changes = [...Array.from({ length: 60_000 }, (_, id) => put(id, id)), take, put(0), put(1)]
  const text = [header, ...changes.map((data, seq) => ({ ...queued, seq, data }))].map(
    (row) => `${JSON.stringify(row)}\n`,
  )
  home.writeWorkspace({ 'queue.jsonl': text.join('') })
  const { problems } = await check(home, `${home.workspace}/queue.jsonl`)
  expect(problems).toMatchObject([{ kind: 'broken-inbox', seq: changes.length - 1 }])
})
