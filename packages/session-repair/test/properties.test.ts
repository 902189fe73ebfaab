import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { dshPath, recording, RELEASES, REPO_ROOT } from '@dsh-debugger/testkit'
import * as fc from 'fast-check'
import { expect } from 'vitest'
import { FRAME_DAMAGE, framesOf, linesOf, messageOf, place, recorded, ROW_DAMAGE } from './damage.ts'
import { test } from './fixture.ts'
import { check, inHost, loadWithDsh, repair } from './support.ts'

const RECORDINGS = ['fix-the-cart', 'fork', 'outgrows-the-context', 'provider-refuses']
const SAMPLES = resolve(REPO_ROOT, process.env.DSH_DEBUGGER_SAMPLES ?? '../shared/data', 'dsh-sessions')
const KINDS = [...Object.keys(ROW_DAMAGE), ...Object.keys(FRAME_DAMAGE)]

const textOf = (blocks) =>
  blocks
    .map(({ text, content }) => text ?? (content ? textOf(content) : ''))
    .join('')
    .toWellFormed()
const isSaid = (row) => row.surfaceOp === 'append' && !messageOf(row).id?.startsWith('interrupted-')

function unpaired(messages) {
  const open = new Set()
  for (const { content, source } of messages) {
    if (source.kind === 'tool' ? !open.delete(source.callId) : open.size) return [source.callId, ...open]
    for (const block of content) if (block.type === 'tool-call' && JSON.parse(block.arguments)) open.add(block.id)
  }
  return [...open]
}

test('random damage, singly and in pairs, ends in a log that DSH loads with every surviving message in order', async ({
  home,
}) => {
  const kinds = fc.uniqueArray(fc.constantFrom(...KINDS), { minLength: 1, maxLength: 2 })
  const choices = fc.array(fc.noBias(fc.nat(9999)), { minLength: 4, maxLength: 4 })
  const numRuns = Number(process.env.REPAIR_RUNS ?? 150)
  let refused = 0
  const property = fc.asyncProperty(fc.constantFrom(...RECORDINGS), kinds, choices, async (name, chosen, numbers) => {
    let turn = 0
    const pick = (places) => (fc.pre(places.length > 0), places[numbers[turn++ % 4] % places.length])
    const rows = recorded(name, { id: 'damaged' })
    for (const kind of chosen) ROW_DAMAGE[kind]?.(rows, pick)
    const sound = framesOf(rows)
    const frames = framesOf(rows)
    for (const [kind, damage] of Object.entries(FRAME_DAMAGE)) if (chosen.includes(kind)) damage(frames, pick)
    const bytes = Buffer.concat(frames)
    const path = place(home.dir, rows[0], bytes)

    const error = await repair(home, path, { write: true }, inHost(home)).then(
      () => undefined,
      (thrown) => thrown,
    )
    if (error) {
      refused++
      // Only a log with no header, and nothing to build one from, is beyond repair.
      expect(error.message).toMatch(/left as it is. The file does not start with a DSH session header/)
      return void expect(readFileSync(path).equals(bytes)).toBe(true)
    }
    const { events, messages } = await loadWithDsh(home, 'damaged')
    expect(unpaired(messages)).toEqual([])
    const isReframed = frames.length !== sound.length
    const survives = (at) =>
      isReframed
        ? !chosen.some((kind) => kind.startsWith('damaged'))
        : frames[Math.ceil(at / 6)].equals(sound[Math.ceil(at / 6)])
    const surviving = Map.groupBy(
      rows.filter((row, at) => isSaid(row) && survives(at)),
      ({ seq }) => seq,
    )
    // A result is moved past a note that split it from its call.
    const isNote = (row) => messageOf(row).id?.startsWith('note-')
    const loaded = events.filter(isSaid).map((row) => textOf(messageOf(row).content))
    let at = 0
    for (const [row] of surviving.values()) {
      const text = textOf(messageOf(row).content)
      const found = loaded.findIndex((other, index) => (isNote(row) || index >= at) && other.endsWith(text))
      expect(found, `seq ${row.seq}`).toBeGreaterThanOrEqual(0)
      if (!isNote(row)) at = found + 1
    }
    expect(await repair(home, path, { write: true }, inHost(home))).toMatchObject({ outcome: 'nothing-to-repair' })
  })
  await fc.assert(property, { seed: 5, numRuns, endOnFailure: true })
  expect(refused).toBeLessThan(numRuns / 20)
})

test('a healthy recording raises no alarm, wherever a crash cuts it', async ({ home }) => {
  for (const name of RECORDINGS) {
    const bytes = readFileSync(recording(name))
    const rows = recorded(name)
    const plain = Buffer.from(linesOf(rows).join(''))
    for (const whole of [bytes, plain]) {
      for (const length of Array.from(
        { length: 40 },
        (_, at) => whole.length - at * Math.floor((whole.length - 400) / 40),
      )) {
        const path = join(home.root, whole === plain ? 'cut.jsonl' : 'cut.jsonl.zstd')
        writeFileSync(path, whole.subarray(0, length))
        // A fork's seed is written whole or not at all, and later releases refuse one that is cut.
        const problems = (await check(home, path)).problems.filter(({ message }) => !message.includes('seedLength'))
        expect(problems, `${name} cut at ${length}`).toEqual([])
      }
    }
  }
})

test.for(RELEASES)(
  'what $version records raises no alarm there, nor under any later release',
  async ({ format }, { home }) => {
    for (const release of RELEASES.filter((later) => later.format >= format)) {
      for (const name of RECORDINGS) {
        const report = await check(home, recording(name, format), { upgrade: true, dsh: dshPath(release) })
        expect(report, name).toMatchObject({ problems: [], judgedBy: { release: release.version, found: true } })
      }
    }
  },
)

/** Written by hand with no placeholder, and refused by the real 0.2.1-rc.2 for these reasons. */
const REFUSED_SAMPLES = {
  'codeburn-usage.jsonl': 'differs from its recorded stream',
  'preview-child-with-seq.jsonl': 'a message before the first step',
}

test.skipIf(!existsSync(SAMPLES))(
  'public logs of formats 0 to 4 raise no alarm, and keep their format when repaired',
  async ({ home }) => {
    home.install(RELEASES[0])
    for (const sample of globSync(join(SAMPLES, '*/*.jsonl'))) {
      const reason = REFUSED_SAMPLES[basename(sample)]
      const { problems } = await check(home, sample)
      expect(problems, sample).toMatchObject(reason ? [{ message: expect.stringContaining(reason) }] : [])
      const [header, ...rows] = readFileSync(sample, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
      const result = rows.findLast((row) => row.type === 'tool/result' && row.surfaceOp === 'append')
      if (!result) continue
      Object.assign(result, { type: 'x/y', surfaceOp: undefined, sourceEventSeqs: undefined })
      const path = join(home.root, 'sample.jsonl')
      writeFileSync(path, linesOf([header, ...rows]).join(''))
      expect(
        (await repair(home, path, { write: true })).changes.map(({ kind }) => kind),
        sample,
      ).toContain('unanswered-call')
      const text = readFileSync(path, 'utf8')
      expect(JSON.parse(text.split('\n')[0]).version).toBe(header.version)
      expect(/"repaired-tool-result-[^"]*","role":"(\w+)"/.exec(text)[1]).toBe(header.version >= 4 ? 'tool' : 'user')
    }
  },
)
